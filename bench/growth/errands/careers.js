const { COMPANY, FIRST_RESUME, JOB, WANT } = require('../../../tests/support/careers');
const { PDF, PICTURE } = require('../../sample-files');

const PERIOD = { startMonth: '2022-09', endMonth: '2024-06' };

const RESUME_PARTS = {
  JobWant: { ...WANT, position: '出纳' },
  JobExperience: { company: '测试公司', title: '出纳', description: '', ...PERIOD },
  ProjectExperience: { name: '年度审计', role: '助理', description: '', ...PERIOD },
  EducationalExperience: { school: '测试学院', major: '会计', education: 'college', ...PERIOD },
  VocationalSkill: { name: '电子表格', level: 2 },
  Certificate: { type: 'accounting', name: '初级会计', obtainedMonth: '2024-06', photoId: null },
};

/** GB 32100's check character, for a code of digits. @param {number} number */
function creditCodeOf(number) {
  const digits = [...`911${String(number).padStart(14, '0')}`];
  const sum = digits.reduce((total, digit, at) => total + digit * (3 ** at % 31), 0);
  return digits.join('') + '0123456789ABCDEFGHJKLMNPQRTUWXY'[(31 - (sum % 31)) % 31];
}

async function writeResume({ act }, { company }) {
  await act('CreateTalent', FIRST_RESUME);
  await act('UpdateTalent', { strengths: '细心', isVisible: true });
  for (const [part, fields] of Object.entries(RESUME_PARTS)) {
    const { id } = await act(`Create${part}`, fields);
    await act(`Update${part}`, { ...fields, id });
    await act(`Delete${part}`, { id });
  }
  const attachment = await act('UploadAttachment', { name: '简历.pdf' }, PDF);
  await act('GetAttachmentUrl', attachment);
  await act('DeleteAttachment', attachment);
  await act('ExportTalent');
  await act('HideFromCompany', { id: company.id, isHidden: true });
}

async function recruit({ act, friend, number, asOwner, firstRow }, { fair }) {
  async function approve(table, id) {
    const body = await firstRow(`select version from ${table} where id = $1`, [id]);
    await asOwner(`POST /api/admin/${table}/{id}/approve`, { params: { id }, body });
  }
  const licence = await friend.act('CreatePrivateAsync', {}, PICTURE);
  const form = { ...COMPANY, creditCode: creditCodeOf(number), licenceId: licence.id };
  const company = await friend.act('CreateCompany', form);
  await friend.act('UpdateCompany', { ...form, ...company, intro: '代理记账' });
  await approve('companies', company.id);
  const { id } = await friend.act('CucCreateJob', JOB);
  await friend.act('CucUpdateJob', { ...JOB, id, headcount: 2 });
  await approve('vacancies', id);

  await act('InsertRecruitRecord', { id: fair.id, role: 'seeker' });
  await act('AddBrowseInfo', { id });
  const application = await act('InsertRecruitDeliveryRecord', { jobId: id });
  for (const list of ['company-job', 'GetDeliveryRecordList']) await friend.act(list);
  const { items } = await friend.act('GetVisibleTalentList');
  await friend.act('GetTalentById', { id: items[0].id });
  await friend.act('GetTalentByDeliveryId', application);
  await friend.act('DeliveryBrowse', application);
  await friend.act('AnswerDelivery', { ...application, state: 'invited', note: '周一面试' });
  await friend.act('UpDownShelves', { id, UpOrDownShelves: false });
  await friend.act('CucDeleteJobStation', { id });
}

module.exports = [writeResume, recruit];

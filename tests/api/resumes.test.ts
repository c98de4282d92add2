import { setUpServer } from '@tests/support/api';
import { JOBS, setUpCareers, TALENT } from '@tests/support/api/careers';
import { uploadPhoto } from '@tests/support/api/community';
import { watchThrough } from '@tests/support/api/learning';
import { enrol, makeCourse, VIDEO } from '@tests/support/api/study';
import { FIRST_RESUME, WANT } from '@tests/support/careers';

const server = setUpServer();

const SPAN = { startMonth: '2020-01', endMonth: '2021-06' };
const WORK = { company: '甲公司', title: '出纳', ...SPAN, description: '收付款' };

/** Each part: its calls' name, where the resume lists it, an entry, and a change to that. */
const PARTS = [
  ['JobWant', 'wants', { ...WANT, city: '宁波' }, { position: '出纳' }],
  ['JobExperience', 'works', WORK, { endMonth: null }],
  [
    'ProjectExperience',
    'projects',
    { name: '盘点', role: '组长', ...SPAN, description: '' },
    { role: '组员' },
  ],
  [
    'EducationalExperience',
    'schoolings',
    { school: '乙校', major: '', education: 'college', ...SPAN },
    { endMonth: '2029-06' },
  ],
  ['VocationalSkill', 'skills', { name: 'Excel', level: 2 }, { level: 4 }],
  [
    'Certificate',
    'qualifications',
    { type: 'accounting', name: '初级', obtainedMonth: '2022-01', photoId: null },
    { name: '中级' },
  ],
];

test('each part is added, changed and deleted by its owner, and by nobody else', async () => {
  const { seeker, newSeeker, recruiter, newRecruiter } = await setUpCareers(server);
  const others = [await newSeeker(), recruiter, await newRecruiter({ isApproved: false })];
  for (const [name, list, entry, change] of PARTS) {
    const { id } = (await seeker.write(`Create${name}`, entry)).data;
    const update = (person) =>
      person.attempt(`POST ${TALENT}/Update${name}`, { body: { ...entry, ...change, id } });
    const remove = (person) => person.attempt(`DELETE ${TALENT}/Delete${name}`, { query: { id } });
    const read = async () => (await seeker.resume())[list].find((one) => one.id === id);
    for (const other of others)
      expect([(await update(other)).status, (await remove(other)).status]).toEqual([404, 404]);
    expect(await read()).toMatchObject(entry);
    await update(seeker);
    expect(await read()).toMatchObject(change);
    await remove(seeker);
    expect(await read()).toBeUndefined();
  }
});

test('a first resume records a real referrer once, and grows complete', async () => {
  const { seeker, newSeeker, staff } = await setUpCareers(server);
  server.clock.advance(1000);
  const referred = await newSeeker({ referrerId: seeker.userId, agentId: crypto.randomUUID() });
  expect((await staff.call('GET /api/admin/resume-referrals')).items).toMatchObject([
    { userId: referred.userId, referrerName: expect.any(String), agentName: null },
    { referrerName: null },
  ]);
  expect(await seeker.write('CreateTalent', FIRST_RESUME)).toMatchObject({ status: 409 });
  expect(await seeker.resume()).toMatchObject({
    age: 26,
    completeness: 35,
    isVisible: false,
    wants: [{ city: '杭州' }],
  });
  await seeker.write('CreateJobExperience', WORK);
  await seeker.write('UpdateTalent', { strengths: '细心' });
  expect(await seeker.resume()).toMatchObject({
    name: '测试求职者',
    completeness: 65,
    missing: ['教育经历', '证书', '专业技能', '照片'],
  });
});

test('impossible dates, salaries and names are refused on their fields', async () => {
  const { seeker, recruiter } = await setUpCareers(server);
  const cases = [
    ['CreateJobExperience', { ...WORK, endMonth: '2019-12' }, 'endMonth'],
    ['CreateJobExperience', { ...WORK, endMonth: '2027-12' }, 'endMonth'],
    ['CreateJobExperience', { ...WORK, startMonth: '1999-01' }, 'startMonth'],
    ['CreateJobWant', { ...WANT, salaryMaxYuan: 100 }, 'salaryMaxYuan'],
    ['CreateJobWant', { ...WANT, position: '不存在' }, 'position'],
    ['UpdateTalent', { birthday: '2015-01-01' }, 'birthday'],
    ['UpdateTalent', { photoId: await uploadPhoto(recruiter, 'Private') }, 'photoId'],
    ['UpdateTalent', { shownCertificateIds: [seeker.userId] }, 'shownCertificateIds'],
  ];
  for (const [name, body, field] of cases) {
    expect(Object.keys((await seeker.write(name, body)).data.fields)).toEqual([field]);
  }
});

test('attachments are real documents, three at most', async () => {
  const { seeker } = await setUpCareers(server);
  expect(await seeker.attach('病毒.exe')).toMatchObject({ status: 400 });
  expect(await seeker.attach('简历.docx', Buffer.from('MZ not a document'))).toMatchObject({
    status: 400,
  });
  const document = Buffer.from('PK\x03\x04word/document.xml');
  expect(await seeker.attach('.docx', document)).toMatchObject({ status: 400 });
  await seeker.attach('简历.DOCX', document);
  for (const status of [200, 200, 409]) expect(await seeker.attach()).toMatchObject({ status });
  expect((await seeker.resume()).attachments.map(({ format }) => format)).toEqual([
    'docx',
    'pdf',
    'pdf',
  ]);
});

test('the export is a PDF with its text and fonts, on as many pages as it needs', async () => {
  const { school, seeker } = await setUpCareers(server);
  await seeker.write('UpdateTalent', {
    strengths: '细心 🙂',
    photoId: await uploadPhoto(seeker, 'Private'),
  });
  for (let index = 0; index < 4; index++)
    await seeker.write('CreateJobExperience', { ...WORK, description: '登记日记账。'.repeat(120) });
  const { url, fileName } = await seeker.call(`POST ${TALENT}/ExportTalent`);
  const content = (await school.guest.send(`GET ${url}`)).rawPayload.toString('latin1');
  expect(fileName).toBe('测试求职者的简历.pdf');
  expect(content).toMatch(/^%PDF-[^]*\/FontFile2[^]*\/ToUnicode/);
  expect(content.match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(
    (await school.guest.send(`GET ${url.replace(seeker.userId, crypto.randomUUID())}`)).statusCode,
  ).toBe(403);
});

test('a certificate of the school is vouched for until revoked, and leads to its jobs', async () => {
  const { school, staff, seeker, recruiter, job } = await setUpCareers(server);
  const owner = await school.owner();
  const { course, lessons } = await makeCourse(school, [VIDEO]);
  await enrol(school, seeker, course);
  await owner.call('PUT /api/admin/certified-products', { body: { productIds: [course.id] } });
  await watchThrough(server, seeker, lessons[0]);
  await seeker.call('POST /api/consumer-pc/Certificate/Claim', {
    body: { productId: course.id, holderName: '测试求职者' },
  });
  await staff.call('PUT /api/admin/position-courses', {
    body: { position: '出纳', productIds: [course.id] },
  });
  const cashier = await recruiter.postJob({ title: '出纳', position: '出纳', city: '上海' });
  await recruiter.postJob({ title: '无关', position: '护士' });

  const recommended = async () =>
    (await seeker.call('GET /api/consumer-uc/User/ListOfAvailableJobs')).items;
  expect(await recommended()).toMatchObject([
    { id: job.id, reason: '你想做会计，就在杭州，薪资达到期望' },
    { id: cashier.id, reason: expect.stringContaining('你学完了') },
  ]);
  expect(
    await seeker.call('GET /api/consumer-oc/PostGood/GetList', { query: cashier }),
  ).toMatchObject([{ id: course.id }]);
  expect(
    await seeker.call('GET /api/consumer-oc/PostGood/Get', { query: { productId: course.id } }),
  ).toEqual([{ position: '出纳', jobCount: 1 }]);

  const [{ id }] = (await seeker.resume()).earnedAwards;
  await seeker.write('UpdateTalent', { shownCertificateIds: [id] });
  const query = (await seeker.apply(job)).data;
  const awards = async () =>
    (await recruiter.call(`GET ${TALENT}/GetTalentByDeliveryId`, { query })).resume.awards;
  expect(await awards()).toMatchObject([{ holderName: '测试求职者' }]);
  await owner.call('POST /api/admin/certificates/{id}/validity', {
    params: { id },
    body: { isRevoked: true },
  });
  expect(await awards()).toEqual([]);

  await seeker.call('PUT /api/consumer-uc/User/SetPrivacySettings', {
    body: { isPersonalised: false },
  });
  expect(await recommended()).toEqual([]);
});

describe('who may read a resume', () => {
  /** The status of every call that leads to the seeker's resume, attachment or application. */
  async function probe(person, { seeker, attachment, application }) {
    const attempts = {
      sent: [`GET ${TALENT}/GetTalentByDeliveryId`, { query: application }],
      live: [`GET ${TALENT}/GetTalentById`, { query: { id: seeker.userId } }],
      file: [`GET ${TALENT}/GetAttachmentUrl`, { query: attachment }],
      see: [`POST ${JOBS}/DeliveryBrowse`, { body: application }],
      answer: [`POST ${JOBS}/AnswerDelivery`, { body: { ...application, state: 'invited' } }],
      detach: [`DELETE ${TALENT}/DeleteAttachment`, { query: attachment }],
      received: [`GET ${JOBS}/GetDeliveryRecordList`],
      talents: [`GET ${TALENT}/GetVisibleTalentList`],
      mine: [`GET ${JOBS}/GetMyDeliveryList`],
    };
    const allowed = [];
    for (const [name, [call, input]] of Object.entries(attempts)) {
      const { status, data } = await person.attempt(call, input);
      expect([200, 403, 404]).toContain(status);
      if (status === 200 && data?.total !== 0) allowed.push(name);
    }
    return allowed;
  }

  test('the company applied to, then any approved one, and never a hidden or suspended one', async () => {
    const { seeker, recruiter, job, newSeeker, newRecruiter, vet } = await setUpCareers(server);
    const subject = {
      seeker,
      attachment: (await seeker.attach()).data,
      application: (await seeker.apply(job)).data,
    };
    const [learner, rival, unreviewed] = [
      await newSeeker(),
      await newRecruiter(),
      await newRecruiter({ isApproved: false }),
    ];
    const abroad = (await setUpCareers(server)).recruiter;
    const probeAll = (...people) => Promise.all(people.map((person) => probe(person, subject)));

    expect(await probeAll(learner, rival, unreviewed, abroad)).toEqual([[], [], [], []]);
    expect((await seeker.call(`GET ${TALENT}/GetViewerList`)).items).toEqual([]);
    expect(await probe(recruiter, subject)).toEqual(['sent', 'file', 'see', 'answer', 'received']);

    await seeker.write('UpdateTalent', { isVisible: true });
    expect(await probeAll(learner, rival, unreviewed, abroad)).toEqual([
      [],
      ['live', 'file', 'talents'],
      [],
      [],
    ]);
    expect((await rival.call(`GET ${TALENT}/GetVisibleTalentList`)).items).toEqual([
      { id: seeker.userId, name: '测女士', summary: '会计 · 大专 · 1–3 年 · 杭州' },
    ]);
    expect((await seeker.call(`GET ${TALENT}/GetViewerList`)).total).toBe(2);

    await seeker.call(`PUT ${TALENT}/HideFromCompany`, {
      body: { id: recruiter.companyId, isHidden: true },
    });
    await vet('companies', rival.companyId, 'reject');
    expect(await probeAll(recruiter, rival)).toEqual([[], []]);
    expect(await seeker.apply(await recruiter.postJob())).toMatchObject({ status: 409 });
  });

  test('merging does not publish what a private resume held', async () => {
    const { school, seeker, newSeeker } = await setUpCareers(server);
    const absorbed = await newSeeker();
    await seeker.write('UpdateTalent', { isVisible: true });
    await absorbed.write('CreateJobExperience', WORK);
    const merging = { params: { id: seeker.userId }, body: { absorbedId: absorbed.userId } };
    await (await school.owner()).call('POST /api/admin/learners/{id}/merge', merging);
    expect(await seeker.resume()).toMatchObject({ isVisible: false, works: [WORK] });
  });

  test('a closed account takes its resume and applications along', async () => {
    const { seeker, recruiter, job } = await setUpCareers(server);
    await seeker.write('UpdateTalent', { isVisible: true });
    const subject = {
      seeker,
      attachment: (await seeker.attach()).data,
      application: (await seeker.apply(job)).data,
    };
    await seeker.call('DELETE /api/consumer-uc/User/OnlineSchoolUserLogout');
    expect(await probe(recruiter, subject)).toEqual([]);
  });
});

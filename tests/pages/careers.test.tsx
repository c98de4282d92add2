import MyVacanciesPage from '@app/pages-enterprise/post-posting-list/post-posting-list';
import TalentPage from '@app/pages-enterprise/talent-detail/talent-detail';
import VacanciesPage from '@app/pages-post/post-recruit-list/post-recruit-list';
import ConditionsPage from '@app/pages-resume/conditions/conditions';
import EssayPage from '@app/pages-resume/edit-info/edit-info';
import WantPage from '@app/pages-resume/expectations/expectations';
import SchoolingPage from '@app/pages-resume/experience-education/experience-education';
import ProjectPage from '@app/pages-resume/experience-project/experience-project';
import WorkPage from '@app/pages-resume/experience-work/experience-work';
import QualificationPage from '@app/pages-resume/professional-certificate/professional-certificate';
import SkillPage from '@app/pages-resume/professional-skills/professional-skills';
import BasicsPage from '@app/pages-resume/user-info/user-info';
import { FIRST_RESUME, JOB } from '@tests/support/careers';
import { call, DEMO, logIn, mountPage, sharedServer, within } from '@tests/support/pages';
import { hasLeft, newVisitor } from '@tests/support/pages/visitor';

const TALENT = '/api/consumer-uc/Talent';

async function newSeeker() {
  const visitor = await newVisitor();
  await visitor.send(`POST ${TALENT}/CreateTalent`, { body: FIRST_RESUME });
  return { ...visitor, resume: async () => (await visitor.send(`GET ${TALENT}/GetTalent`)).resume };
}

/** In turn: a text is tapped, and a pair is typed. */
async function submit(page, ...steps) {
  for (const step of [...steps, '保存'])
    await (Array.isArray(step) ? page.input(...step) : page.tap(step));
  await hasLeft(page);
}

async function remove(page) {
  await page.tap('删除这一条');
  await page.waitFor('从简历上删除这一条？');
  await page.tap('删除');
  await hasLeft(page);
}

test('each of a resume’s forms saves its part', async () => {
  const { open, resume } = await newSeeker();
  const span = ['选择年月', '至今', '选择年月', '1 月'];
  await submit(await open(BasicsPage), ['邮箱（选填）', 'a@example.com']);
  await submit(await open(EssayPage, { type: 'remarks' }), ['其他说明', '得过奖']);
  await submit(await open(SkillPage), ['技能名称', '珠算'], '精通');
  await submit(await open(ProjectPage), ['项目名称', '盘点'], ['担任角色', '组长'], ...span);
  await submit(await open(SchoolingPage), ['学校名称', '测试学院'], '请选择学历', '本科', ...span);
  await submit(
    await open(QualificationPage),
    '请选择证书类别',
    '教师资格证',
    ['证书名称', '小学语文'],
    '选择年月',
    '1 月',
  );
  expect(await resume()).toMatchObject({
    email: 'a@example.com',
    remarks: '得过奖',
    skills: [{ name: '珠算', level: 4 }],
    projects: [{ name: '盘点', endMonth: null }],
    schoolings: [{ educationName: '本科' }],
    qualifications: [{ type: 'teaching' }],
  });
});

test('a wish says what is wrong with it, and is deleted', async () => {
  const { open, resume } = await newSeeker();
  const page = await open(WantPage, { id: (await resume()).wants[0].id });
  await page.input('最高月薪（元）', '100');
  await page.tap('保存');
  await page.waitFor('最高月薪不能低于最低月薪');
  await remove(page);
  expect((await resume()).wants).toEqual([]);
});

test('a seeker sets their availability, hides from a company, and filters jobs', async () => {
  const { open, expectOf } = await newSeeker();
  const page = await open(ConditionsPage);
  await page.tap('在校，找实习');
  await expectOf(`GET ${TALENT}/GetTalent`, {}, { resume: { availability: 'studying' } });
  await page.tap('添加');
  await page.tap('示例财税');
  await expectOf(`GET ${TALENT}/GetHiddenCompanyList`, {}, { total: 1 });

  const jobs = await open(VacanciesPage);
  await jobs.waitFor('出纳（演示）');
  await jobs.tap('薪资');
  await jobs.tap('12K 以上');
  await jobs.waitForGone('出纳（演示）');
  await jobs.tap('为我推荐');
  await jobs.waitFor('你想做会计');
});

test('a company takes a job down and deletes it', async () => {
  const account = await logIn(sharedServer, DEMO.company);
  await call(sharedServer, 'POST /api/consumer-uc/JobRecruitment/CucCreateJob', {
    token: account.token,
    body: { ...JOB, title: '临时的职位' },
  });
  const page = await mountPage(MyVacanciesPage, { account });
  await page.waitFor('临时的职位');
  page.fireEvent.click(page.getAllByText('下架')[0]);
  await page.waitFor('上架');
  page.fireEvent.click(page.getAllByText('删除')[0]);
  await page.waitFor('已收到的简历会保留');
  await page.tap('删除');
  await page.waitForGone('临时的职位');
});

const PERIOD = { startMonth: '2022-09', endMonth: '2024-06', description: '' };

test.each([
  {
    part: 'JobExperience',
    Page: WorkPage,
    list: 'works',
    edit: ['单位名称', 'company'],
    saved: { company: '测试公司', title: '出纳', ...PERIOD },
  },
  {
    part: 'ProjectExperience',
    Page: ProjectPage,
    list: 'projects',
    edit: ['项目名称', 'name'],
    saved: { name: '年度审计', role: '助理', ...PERIOD },
  },
  {
    part: 'EducationalExperience',
    Page: SchoolingPage,
    list: 'schoolings',
    edit: ['学校名称', 'school'],
    saved: { school: '测试学院', major: '会计', education: 'college', ...PERIOD },
  },
  {
    part: 'VocationalSkill',
    Page: SkillPage,
    list: 'skills',
    edit: ['技能名称', 'name'],
    saved: { name: '电子表格', level: 2 },
  },
  {
    part: 'Certificate',
    Page: QualificationPage,
    list: 'qualifications',
    edit: ['证书名称', 'name'],
    saved: { type: 'accounting', name: '初级会计', obtainedMonth: '2024-06', photoId: null },
  },
])(
  'an entry of $list is edited in one field, and deleted',
  async ({ part, Page, list, edit: [label, field], saved }) => {
    const { open, send, resume } = await newSeeker();
    const { id } = await send(`POST ${TALENT}/Create${part}`, { body: saved });
    const [before] = (await resume())[list];
    await submit(await open(Page, { id }), [label, '改过的名称']);
    expect((await resume())[list]).toEqual([{ ...before, [field]: '改过的名称' }]);

    await remove(await open(Page, { id }));
    expect((await resume())[list]).toEqual([]);
  },
);

test('jobs are filtered by position', async () => {
  const jobs = await (await newSeeker()).open(VacanciesPage);
  await jobs.waitFor('出纳（演示）');
  await jobs.tap('职位');
  await jobs.findByRole('dialog');
  jobs.fireEvent.click(await within(jobs.getByRole('dialog')).findByText('总账会计'));
  await jobs.waitForGone('出纳（演示）');
  await jobs.waitFor('总账会计（演示）');
});

test('a company reads a resume that its owner has opened to companies', async () => {
  const { send, userId: id } = await newSeeker();
  await send(`POST ${TALENT}/UpdateTalent`, { body: { strengths: '做事细心', isVisible: true } });
  const page = await mountPage(TalentPage, { account: DEMO.company, query: { id, type: 'open' } });
  await page.waitFor('做事细心');
  await page.tap('发消息');
  expect(page.navigations).toMatchObject([{ url: expect.stringContaining(id) }]);
});

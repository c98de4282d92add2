import fs from 'node:fs';
import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { CREDIT_CODES } from '@tests/support/careers';
import { pdf, picture } from '@tests/support/media/fixtures';
import { launchMiniProgram } from '@tests/support/mini-program';
import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';

const MY_COMPANY = '/pages-enterprise/my-enterprise/my-enterprise';
const FAIRS = '/pages-jobFair/view-more-list/view-more-list';

let product, browser, staff;
beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  staff = await openConsole(browser, product);
});
afterAll(() => Promise.all([browser.close(), product.close()]));

async function fill(phone, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await phone.page.getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
  }
}

async function tapAll(phone, ...texts) {
  for (const text of texts) await phone.tap(text);
}

async function choose(phone, trigger, file) {
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), trigger()]);
  await chooser.setFiles(file);
}

async function approve(path, name) {
  await staff.open(path);
  await staff.page.getByRole('row', { name }).getByRole('button', { name: '审核' }).first().click();
  await staff.page.getByRole('button', { name: '通过审核' }).waitFor();
  await staff.page.screenshot({ path: `.screenshots/journeys${path}.png`, animations: 'disabled' });
  await staff.press('通过审核');
  await staff.page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a company is approved and posts a job; a learner applies at a fair and is invited', async () => {
  const company = await openPhone(browser, product, { account: await newLearner(product) });
  await company.open(MY_COMPANY);
  await company.tap('登记企业');
  await fill(company, {
    企业名称: '测试会计所',
    统一社会信用代码: CREDIT_CODES[0],
    城市: '杭州',
    地址: '测试路 1 号',
    联系人: '测试人事',
    联系电话: '0571-00000000',
  });
  await tapAll(company, '请选择行业', '租赁和商务服务业', '商务服务业', '请选择规模', '20–99 人');
  await tapAll(company, '请选择福利标签', '周末双休', '确定（1/8）', '提交审核');
  await company.waitFor('请上传营业执照');
  const licence = {
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: await picture().jpeg().toBuffer(),
  };
  await choose(company, () => company.page.getByText('添加照片').first().click(), licence);
  await company.page.getByRole('button', { name: '查看第 1 张照片' }).waitFor();
  await company.tap('提交审核');
  await company.tap('修改资料');
  await fill(company, { 地址: '测试路 2 号' });
  await company.tap('提交审核');
  await company.waitFor('等待学校审核');
  await approve('/companies', /测试会计所/);

  await company.open(MY_COMPANY);
  await company.tap('编辑企业');
  expect(await company.page.getByLabel('地址', { exact: true }).inputValue()).toBe('测试路 2 号');
  await company.page.goBack();
  await company.tap('发布职位');
  await fill(company, {
    职位名称: '审计助理一名',
    '最低月薪（元）': '5000',
    '最高月薪（元）': '7000',
    工作城市: '杭州',
    职位描述: '协助年审',
  });
  await tapAll(company, '请选择职位类别', '审计助理', '提交审核');
  await company.waitFor('审核中');
  await approve('/vacancies', /审计助理一名/);
  await company.open(FAIRS);
  await tapAll(company, '财会专场', '我要招人', '确认报名');
  await company.waitFor('建议截图保存');

  const seeker = await openPhone(browser, product, { account: await newLearner(product) });
  await seeker.open(FAIRS);
  await tapAll(seeker, '财会专场', '我要求职', '填写简历');
  await fill(seeker, { 姓名: '测试求职者', 出生日期: '2020-01-01', 现居城市: '杭州' });
  await tapAll(
    seeker,
    '女',
    '请选择最高学历',
    '本科',
    '请选择工作年限',
    '应届生',
    '下一步',
    '请选择期望职位',
  );
  // Until the positions are there, 审计 would match their group.
  await seeker.waitFor('审计助理');
  await seeker.tap('审计');
  await fill(seeker, { '最低月薪（元）': '5000', '最高月薪（元）': '6000' });
  await seeker.tap('完成');
  await seeker.waitFor('年龄须在');
  await fill(seeker, { 出生日期: '2003-01-01' });
  await tapAll(seeker, '下一步', '完成', '确认报名');
  await seeker.waitFor('建议截图保存');
  const code = await seeker.page.getByText(/^\d{8}$/).innerText();
  await tapAll(seeker, '进入会场', '审计助理一名', '投递简历', '投递');
  await seeker.waitFor('有进展会通知你');

  await staff.open('/job-fairs');
  await staff.page.getByRole('link', { name: /财会专场/ }).click();
  await staff.page.getByLabel('入场码').fill(code);
  await staff.page.keyboard.press('Enter');
  await staff.waitFor('签到成功');

  await tapAll(company, '进入会场', '测试求职者', '邀请面试');
  await company.input('面试的时间', '周六九点');
  await tapAll(company, '通知对方', '修改邀请');
  expect(await company.page.getByPlaceholder('面试的时间').last().inputValue()).toBe('周六九点');
  await company.input('面试的时间', '周六十点，3 号桌');
  await company.tap('通知对方');
  await company.page.getByRole('dialog').waitFor({ state: 'detached' });
  await company.waitFor('周六十点，3 号桌');
  await company.page.screenshot({ path: '.screenshots/journeys/invited.png' });
  await seeker.open('/pages-my/my-message/index');
  await tapAll(seeker, '求职招聘', '你收到了面试邀请');
  await seeker.waitFor('投递记录');
  await seeker.waitFor('周六十点，3 号桌');
  expect([...company.errors, ...seeker.errors]).toEqual([]);
  await Promise.all([company.close(), seeker.close()]);
}, 180_000);

test('a draft outlives its page, and a resume is attached and exported', async () => {
  const phone = await openPhone(browser, product, { account: DEMO.learner });
  await phone.open('/pages-resume/experience-work/experience-work');
  await fill(phone, { 单位名称: '测试超市', 职位: '收银' });
  await phone.page.reload();
  await phone.waitFor('已恢复上次没保存的内容');
  await phone.page.getByRole('button', { name: /^开始时间/ }).click();
  await tapAll(phone, '2021', '3 月');
  await phone.page.getByRole('button', { name: /^结束时间/ }).click();
  await tapAll(phone, '至今', '保存');
  await phone.waitFor('收银 · 2021.03 – 至今');

  await phone.page.getByRole('button', { name: /^添加求职/ }).click();
  await phone.tap('请选择期望职位');
  await phone.tap('审计助理');
  await fill(phone, { 期望城市: '宁波', '最低月薪（元）': '5000', '最高月薪（元）': '6000' });
  await phone.tap('保存');
  await phone.waitFor('完整度');
  await phone.waitFor('宁波');

  await phone.tap('附件');
  await choose(phone, () => phone.tap('上传附件'), {
    name: '我的简历.pdf',
    mimeType: 'application/pdf',
    buffer: pdf(),
  });
  await phone.waitFor('我的简历.pdf');
  await phone.open('/pages-resume/resume-preview/resume-preview');
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.tap('导出 PDF'),
  ]);
  await download.saveAs('.screenshots/journeys/resume.pdf');
  expect(fs.readFileSync('.screenshots/journeys/resume.pdf', 'latin1')).toMatch(/^%PDF-/);
  await phone.close();
});

test('a job is edited from the WeChat bundle', async () => {
  const { token } = await logIn(product, DEMO.company);
  const own = async () =>
    (await call(product, 'GET /api/consumer-uc/JobRecruitment/company-job', { token })).items[0];
  const { id } = await own();
  const app = await launchMiniProgram('weapp', product, { account: DEMO.company });
  await app.open('pages-enterprise/edit-post/edit-post', { id });
  await app.waitFor('提交审核');
  await app.input('如代理记账会计', '小程序里改的');
  await app.tap('提交审核');
  await app.waitFor('审核中');
  expect(await own()).toMatchObject({ id, title: '小程序里改的', state: 'waiting' });
  await app.close();
});

import readExcelFile from 'read-excel-file/node';
import { launchChromium, openConsole } from '@tests/support/browser';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';

let product, browser, token;
const desks = [];

beforeAll(async () => {
  product = await startProduct();
  browser = await launchChromium();
  ({ token } = await logIn(product, DEMO.owner));
});

afterEach(async () => {
  const used = desks.splice(0);
  await Promise.all(used.map((desk) => desk.close()));
  expect(used.flatMap((desk) => desk.errors)).toEqual([]);
});

afterAll(() => Promise.all([browser?.close(), product?.close()]));

async function openAt(path, visitor?) {
  const desk = await openConsole(browser, product, visitor);
  desks.push(desk);
  await desk.open(path);
  return desk;
}

const asOwner = (name, body?) => call(product, name, { body, token });
const addRole = (name, permissions = []) =>
  asOwner('POST /api/admin/staff/roles', { name, permissions });

async function hire(name, phone, permissions) {
  const role = await addRole(`角色${phone}`, permissions);
  const details = { name, phone, password: DEMO.password, roleIds: [role.id] };
  return { ...(await asOwner('POST /api/admin/staff/members', details)), roleId: role.id };
}

async function typeLogin(desk, phone, password) {
  await desk.page.getByLabel('手机号', { exact: true }).fill(phone);
  await desk.page.getByLabel('密码', { exact: true }).fill(password);
  await desk.press('登录');
}

const heading = (desk, name) => desk.page.getByRole('heading', { name, exact: true });
const roleName = (desk) => desk.page.getByLabel('角色名称');

async function startRenaming(desk, from, to) {
  await desk.page.getByRole('row', { name: from }).getByRole('button', { name: '编辑' }).click();
  await roleName(desk).fill(to);
}

test('a deep link survives a wrong password, the login and a reload, until logging out', async () => {
  const desk = await openAt('/roles', { account: null });
  await typeLogin(desk, DEMO.owner, 'not-the-password');
  await desk.waitFor('手机号或密码不正确');
  await desk.screenshot('console/login');

  await typeLogin(desk, DEMO.owner, DEMO.password);
  await heading(desk, '角色与权限').waitFor();
  await desk.page.reload();
  await heading(desk, '角色与权限').waitFor();

  await desk.press('演示校长（校长）');
  await desk.shown('退出登录').click();
  await desk.page.getByLabel('密码', { exact: true }).waitFor();
  await desk.open('/roles');
  await desk.page.getByLabel('密码', { exact: true }).waitFor();
  expect(await heading(desk, '角色与权限').count()).toBe(0);
});

test('a learner is refused, and a teacher can then log in', async () => {
  const desk = await openAt('/', { account: null });
  await typeLogin(desk, DEMO.learner, DEMO.password);
  await desk.waitFor('此账号不是学校的员工');
  expect(await desk.page.getByRole('navigation').count()).toBe(0);

  await typeLogin(desk, DEMO.teacher, DEMO.password);
  await desk.waitFor('演示讲师（讲师）');
});

test('the header fits a phone, even with a long name', async () => {
  await hire('演示一位名字很长很长很长很长的员工', '13600000004', []);
  const desk = await openAt('/account', { account: '13600000004' });
  await desk.page.setViewportSize({ width: 375, height: 667 });
  const header = desk.page.getByRole('banner').first();
  await header.getByRole('link', { name: '打开学员端' }).waitFor();
  await desk.screenshot('console/narrow-header');
  expect(await header.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(375);
});

test('the menu and the pages follow a person’s permissions', async () => {
  const { roleId } = await hire('演示审计', '13600000001', ['audit.view']);
  const desk = await openAt('/staff', { account: '13600000001' });
  const entry = (name) =>
    desk.page.getByRole('navigation').getByRole('link', { name, exact: true });
  await desk.waitFor('如需使用“员工”，请联系校长开通');
  expect([await entry('操作日志').count(), await entry('员工').count()]).toEqual([1, 0]);

  const edit = { name: '人事', permissions: ['staff.manage'], version: 1 };
  await asOwner(`PUT /api/admin/staff/roles/${roleId}`, edit);
  await desk.page.reload();
  await heading(desk, '员工').waitFor();
  expect([await entry('操作日志').count(), await entry('员工').count()]).toEqual([0, 1]);
});

test('a login that ends mid-edit loses nothing', async () => {
  const { id } = await hire('演示人事', '13600000002', ['staff.manage']);
  const desk = await openAt('/roles', { account: '13600000002' });
  await desk.press('新建角色');
  await roleName(desk).fill('写到一半');

  await asOwner(`PUT /api/admin/staff/members/${id}/password`, { password: 'a-new-password' });
  await desk.press('保存');
  await desk.waitFor('登录已过期，请重新登录');
  await typeLogin(desk, '13600000002', 'a-new-password');
  await desk.page.getByText('登录已过期，请重新登录').waitFor({ state: 'hidden' });

  expect(await roleName(desk).inputValue()).toBe('写到一半');
  await desk.press('保存');
  await desk.page.getByRole('row', { name: '写到一半' }).waitFor();
});

test('filters survive a reload, and export as text even what looks like a formula', async () => {
  await hire('=1+1', '13600000003', []);
  const desk = await openAt('/staff');
  const search = desk.page.getByLabel('姓名或手机号');
  await search.fill('=1');
  await search.press('Enter');
  await desk.waitFor('共 1 条');

  await desk.page.reload();
  await desk.waitFor('共 1 条');
  expect(await search.inputValue()).toBe('=1');

  const [download] = await Promise.all([desk.page.waitForEvent('download'), desk.press('导出')]);
  const [sheet] = await readExcelFile(await download.path());
  expect(sheet.data).toEqual([
    ['姓名', '手机号', '角色', '状态'],
    ['=1+1', '13600000003', '角色13600000003', '正常'],
  ]);
});

test('closing a form, going back or closing the tab asks before losing edits', async () => {
  const desk = await openAt('/staff');
  await desk.page.getByRole('link', { name: '角色与权限' }).click();
  await desk.press('新建角色');
  await roleName(desk).fill('还没保存');
  const warning = desk.page.getByRole('dialog', { name: '放弃还没保存的修改？' });

  await desk.press('取消');
  await desk.press('继续编辑');
  await warning.waitFor({ state: 'hidden' });

  const asked = desk.page.waitForEvent('dialog');
  await desk.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  expect(await roleName(desk).inputValue()).toBe('还没保存');

  await desk.page.evaluate(() => history.back());
  await desk.press('放弃修改');
  await heading(desk, '员工').waitFor();
});

test('the second of two people editing one record gets a conflict, and keeps their text', async () => {
  await addRole('班主任');
  const [first, second] = [await openAt('/roles'), await openAt('/roles')];
  await startRenaming(first, '班主任', '辅导员');
  await startRenaming(second, '班主任', '学管');

  await first.press('保存');
  await first.page.getByRole('row', { name: '辅导员' }).waitFor();
  await second.press('保存');
  await second.waitFor('这条记录刚被别人修改过');
  expect(await roleName(second).inputValue()).toBe('学管');
  await second.screenshot('console/conflict');

  await second.press('放弃我的修改，载入最新内容');
  expect(await roleName(second).inputValue()).toBe('辅导员');
  await roleName(second).fill('学管');
  await second.press('保存');
  await second.page.getByRole('row', { name: '学管' }).waitFor();
});

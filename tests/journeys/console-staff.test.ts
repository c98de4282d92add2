import { launchChromium, openConsole } from '@tests/support/browser';
import { logIn, startProduct } from '@tests/support/product';

const PHONE = '13600000001';

let product, browser, owner;

beforeAll(async () => {
  product = await startProduct();
  browser = await launchChromium();
  owner = await openConsole(browser, product);
});

afterAll(() => Promise.all([browser?.close(), product?.close()]));

const field = (desk, label) => desk.page.getByRole('dialog').getByLabel(label, { exact: true });
const row = (name) => owner.page.getByRole('row', { name });
const pressIn = (rowName, name) => row(rowName).getByRole('button', { name }).click();

test('an owner makes a role, hires for it, and finds every step in the log', async () => {
  await owner.open('/roles');
  await owner.press('新建角色');
  await field(owner, '角色名称').fill('教务');
  await field(owner, '管理全校的课程').check();
  expect(await field(owner, '管理自己任教的课程').isChecked()).toBe(true);
  await field(owner, '开通与收回课程').check();
  await owner.screenshot('console/role-editor');
  await field(owner, '查看学员').uncheck();
  expect(await field(owner, '开通与收回课程').isChecked()).toBe(false);
  await owner.press('保存');
  await row('教务').getByText('管理全校的课程').waitFor();
  await owner.screenshot('console/roles');

  await owner.open('/staff');
  await owner.press('添加员工');
  await field(owner, '手机号').fill(PHONE);
  await field(owner, '姓名').fill('演示助教');
  await field(owner, '教务').check();
  await owner.press('添加');
  await owner.waitFor('这个手机号还没有注册，请设置初始密码');
  await owner.screenshot('console/new-member');
  await field(owner, '初始密码').fill('first-password');
  await owner.press('添加');

  await pressIn('演示助教', '调整角色');
  await field(owner, '客服').check();
  await field(owner, '教务').uncheck();
  await owner.press('保存');
  await row('演示助教').getByText('客服').waitFor();
  await pressIn('演示助教', '重设密码');
  await field(owner, '新密码').fill('second-password');
  await owner.press('保存');
  await owner.waitFor('已重设密码');

  const colleague = await openConsole(browser, product, {
    account: PHONE,
    password: 'second-password',
  });
  await colleague.open('/account');
  await colleague.press('修改姓名');
  await field(colleague, '姓名').fill('演示客服');
  await colleague.press('保存');
  await colleague.waitFor('演示客服（客服）');
  await colleague.screenshot('console/account');
  await colleague.press('修改密码');
  await field(colleague, '原密码').fill('second-password');
  await field(colleague, '新密码').fill('my-own-password');
  await field(colleague, '再输一次').fill('my-own-passwrod');
  await colleague.press('保存');
  await colleague.waitFor('两次输入的新密码不一样');
  await field(colleague, '再输一次').fill('my-own-password');
  await colleague.press('保存');
  await colleague.waitFor('密码已修改');
  await logIn(product, PHONE, 'my-own-password');

  await owner.open('/staff');
  await row('演示客服').waitFor();
  await owner.screenshot('console/staff');
  await pressIn('演示客服', '移除');
  await owner.waitFor('把“演示客服”从员工中移除？');
  await owner.press('移除');
  await row('演示客服').waitFor({ state: 'detached' });
  await colleague.page.reload();
  await colleague.waitFor('此账号不是学校的员工');

  await owner.open('/roles');
  await pressIn('教务', '删除');
  await owner.waitFor('删除角色“教务”？');
  await owner.press('删除');
  await owner.waitFor('已删除角色');

  await owner.open('/audit');
  await owner.waitFor('角色：教务 → 客服');
  await owner.screenshot('console/audit');
  await owner.page.getByRole('combobox', { name: '操作人' }).click();
  await owner.page.getByTitle('演示客服').click();
  await owner.waitFor('共 2 条');
  await owner.waitFor('姓名：演示助教 → 演示客服');
  expect([...owner.errors, ...colleague.errors]).toEqual([]);
});

import { launchChromium, openConsole } from '@tests/support/browser';
import { startProduct } from '@tests/support/product';
import { call, newLearner } from '@tests/support/product/client';

let product, browser;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close()]));

test('a word that staff list holds content back until they approve or reject it', async () => {
  const desk = await openConsole(browser, product);
  const row = (text) => desk.page.getByRole('row').filter({ hasText: text });
  await desk.open('/moderation-words');
  await desk.press('添加敏感词');
  await desk.page.getByLabel('词语', { exact: true }).fill('押题\n内部资料');
  await desk.press('保存');
  await row('押题').getByText('人工审核', { exact: true }).waitFor();

  const { token } = await newLearner(product);
  const asLearner = (name, body) => call(product, name, { token, body });
  await asLearner('PUT /api/consumer-uc/User/Update', {
    name: '不靠押题',
    signature: '出售内部·资料',
  });

  await desk.open('/moderation');
  await row('不靠押题').getByRole('checkbox').check();
  await desk.page.getByRole('alert').getByRole('button', { name: '通过' }).click();
  await desk.waitFor('通过：已处理 1 条');
  await row('出售内部·资料').getByRole('button', { name: '驳回' }).click();
  await desk.page.getByLabel('驳回原因').fill('请不要出售资料');
  await desk.press('确认驳回');
  await desk.waitFor('驳回：已处理 1 条');
  await desk.page.getByRole('tab', { name: '已驳回' }).click();
  await row('出售内部·资料').getByText('请不要出售资料').waitFor();

  const profile = await asLearner('GET /api/consumer-uc/User/GetMyProfile');
  expect(profile).toMatchObject({ name: '不靠押题', signature: '' });
  const { items } = await asLearner('GET /api/consumer-uc/Notice/GetList');
  expect(items).toContainEqual(expect.objectContaining({ content: '原因：请不要出售资料' }));
  expect(desk.errors).toEqual([]);
  await desk.close();
});

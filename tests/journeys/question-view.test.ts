import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { pdf } from '@tests/support/media/fixtures';
import { launchMiniProgram } from '@tests/support/mini-program';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';

const ANALYSIS = '/pages-examine/do-exercise/answer-analysis';
const DETAILS = '/pages-examine/test-detalis/topic-index';
const MATERIALS = '/pages-examine/resource/index';

let product, browser, phone, analysisQuery;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  const tour = await call(product, 'GET /api/demo/tour');
  analysisQuery = tour.find(({ route }) => route === ANALYSIS).query;
  phone = await openPhone(browser, product, { account: DEMO.learner });
});
afterEach(() => expect(phone.errors).toEqual([]));
afterAll(() => Promise.all([browser?.close(), product?.close()]));

const button = (name) => phone.page.getByRole('button', { name, exact: true }).last();
const press = (name) => button(name).click();

async function drag([fromX, fromY], [x, y]) {
  const session = await phone.context.newCDPSession(phone.page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: fromX, y: fromY });
  await touch('touchMove', { x, y });
  await touch('touchEnd');
}

const hasInk = () =>
  phone.page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some(Boolean);
  });

async function waitForInk(isWanted) {
  while ((await hasInk()) !== isWanted) await phone.page.waitForTimeout(20);
}

test('a learner goes through an attempt with scratch paper and a calculator, by night', async () => {
  await phone.open(ANALYSIS, analysisQuery);
  await press(/^答题卡 \d/);
  await phone.page.getByRole('dialog').waitFor();
  await phone.screenshot('question-view/card');
  await phone.page.getByRole('button', { name: /^第 1 题/ }).click();
  await drag([300, 125], [100, 130]);
  await phone.waitFor('第 2 题');

  await press('草稿纸');
  await drag([60, 200], [300, 320]);
  await press('收起草稿');
  await press('草稿纸');
  await waitForInk(true);
  await phone.screenshot('question-view/scratch');
  await press('清空');
  await waitForInk(false);
  await press('撤销');
  await waitForInk(true);
  await press('收起草稿');

  await press('计算器');
  // By finger, which must act once although the page clicks for it.
  for (const key of '.1+.2') await button(key).tap();
  await phone.waitFor('= 0.3');
  await phone.screenshot('question-view/calculator');

  await press('显示设置');
  await phone.page.getByRole('switch', { name: '夜间模式' }).click();
  await phone.screenshot('question-view/display');
  await phone.open(ANALYSIS, `${analysisQuery}&only=wrong`);
  await phone.waitFor('回答错误');
  const bar = await phone.page
    .getByRole('banner')
    .evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(bar).toBe('rgb(28, 31, 36)');
  await phone.screenshot('question-view/night');
});

test('the divider under a passage follows the finger', async () => {
  const { token } = await logIn(product, DEMO.owner);
  const { items } = await call(product, 'GET /api/admin/questions?type=group', { token });
  const group = await call(product, `GET /api/admin/questions/${items[0].id}`, { token });
  await phone.open(DETAILS, { id: group.children[0].id });

  const pane = phone.page.getByRole('region', { name: '材料' });
  const fitted = await pane.boundingBox();
  expect(fitted.height).toBeLessThan(200);
  await phone.screenshot('question-view/passage');
  const fittedY = fitted.y + fitted.height - 16;
  await drag([187, fittedY], [187, fittedY + 40]);
  await phone.page.getByRole('button', { name: '收起材料' }).hover();

  const before = await pane.boundingBox();
  const dividerY = before.y + before.height - 16;
  await drag([187, dividerY], [187, dividerY - 80]);
  await phone.page.getByRole('button', { name: '收起材料' }).hover();
  expect((await pane.boundingBox()).height).toBe(before.height - 80);
});

test('a teacher uploads a material, and a learner previews and downloads it', async () => {
  const desk = await openConsole(browser, product);
  await desk.open('/materials');
  await desk.press('新建资料');
  const drawer = desk.page.getByRole('dialog');
  await drawer
    .locator('input[type=file]')
    .setInputFiles({ name: '冲刺讲义.pdf', mimeType: 'application/pdf', buffer: pdf() });
  await desk.waitFor('更换文件');
  await drawer.getByLabel('科目', { exact: true }).click();
  await desk.page.locator('.ant-select-tree-title').filter({ visible: true }).first().click();
  await desk.screenshot('console/material-drawer');
  await desk.press('保存');
  await desk.page.getByRole('row', { name: /冲刺讲义/ }).waitFor();
  expect(desk.errors).toEqual([]);

  await phone.open(MATERIALS);
  await phone.tap('学校资料');
  await phone.waitFor('冲刺讲义');
  await phone.screenshot('question-view/school-materials');
  const downloading = phone.page.waitForEvent('download');
  await phone.page.getByRole('button', { name: '打开' }).first().click();
  await phone.page.getByRole('img', { name: '第 1 页' }).waitFor();
  await phone.screenshot('question-view/material-preview');
  await phone.tap('下载');
  expect(await (await downloading).failure()).toBeNull();
});

test.each(['weapp', 'tt'] as const)('the tools and a material open in %s', async (target) => {
  const app = await launchMiniProgram(target, product, {
    account: DEMO.learner,
    handlers: { openDocument: () => undefined },
  });
  await app.open(ANALYSIS, analysisQuery);
  await app.waitFor('回答错误');
  for (const name of ['草稿纸', '收起草稿', '显示设置', '.switch']) await app.tap(name);
  expect(app.callsTo('setNavigationBarColor').at(-1)).toMatchObject({ frontColor: '#ffffff' });
  await app.open(MATERIALS);
  await app.waitFor('常用会计分录讲义');
  await app.tap('打开');
  const [{ filePath }] = app.callsTo('openDocument');
  expect(app.downloads.get(filePath).toString('latin1', 0, 5)).toBe('%PDF-');
  expect([...app.errors, ...app.failedCalls]).toEqual([]);
  await app.close();
});

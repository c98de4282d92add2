import { launchChromium, openPhone } from '@tests/support/browser';
import { pickDemoQuestions, publishPaper, writeQuestions } from '@tests/support/exam-paper';
import { launchMiniProgram, MINI_PROGRAMS, type MiniProgram } from '@tests/support/mini-program';
import { eventually } from '@tests/support/playback';
import { call, DEMO, logIn, newLearner, type Product, startProduct } from '@tests/support/product';
import { storageOf } from '@tests/support/product/device-login';
import { measureBrowser } from '../../bench/answering/browser';
import { measureMiniProgram } from '../../bench/answering/mini-program';

const EXAM = '/pages-examine/test-detalis/answer-exam';
const RESULT = 'pages-examine/test-detalis/result-index';
const [WRONG, RIGHT] = ['甲项', '乙项'];

/** Every set of these has its own sum, so the score says exactly which answers arrived. */
const MARKS = [0.1, 0.2, 0.4, 0.8, 1.6, 3.2];
const ONLINE = [RIGHT, WRONG, RIGHT];
const OFFLINE = [RIGHT, RIGHT];
const SCORE = 2.9;

let product: Product;
let browser, asOwner, paperId;
const opened: { close(): unknown }[] = [];

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  const { token } = await logIn(product, DEMO.owner);
  asOwner = (name, parts?) => call(product, name, { ...parts, token });
  paperId = await publishPaper(asOwner, await writeQuestions(asOwner, MARKS));
});
afterEach(() => Promise.all(opened.splice(0).map((device) => device.close())));
afterAll(() => Promise.all([product.close(), browser.close()]));

async function enter(paper = paperId) {
  const account = await newLearner(product);
  const { attemptId: id } = await call(product, 'POST /api/consumer-pc/TestPaper/StartPaper', {
    token: account.token,
    body: { paperId: paper },
  });
  return { account, id };
}

async function expectExactScore({ account, id }) {
  const report = await call(product, 'GET /api/consumer-pc/TestPaper/GetAttemptReport', {
    token: account.token,
    query: { id },
  });
  expect(report).toMatchObject({ state: 'graded', score: SCORE });
}

/** Each choice turns the page by itself. */
async function answer(device, options: string[], firstNumber: number) {
  for (const [index, option] of options.entries()) {
    await device.waitFor(`第${firstNumber + index}问`);
    await device.tap(option);
  }
  await device.waitFor(`第${firstNumber + options.length}问`);
}

async function answerFirstHalf(device) {
  await answer(device, ONLINE, 1);
  await device.waitFor('已保存');
}

async function answerCutOff(device) {
  await answer(device, OFFLINE, ONLINE.length + 1);
  await device.waitFor('已存在本机');
}

async function handInOnH5(phone) {
  await phone.waitFor('第6问');
  await phone.tap('交卷');
  await phone.waitFor('还有 1 题没有作答');
  await phone.tap('确认交卷');
  await phone.page.waitForURL(`**/${RESULT}?*`);
  await phone.waitFor(String(SCORE));
}

async function handInOnMiniProgram(app: MiniProgram) {
  await app.tap('交卷');
  await app.waitFor(String(SCORE));
  expect([app.stack().at(-1), app.errors]).toEqual([RESULT, []]);
}

async function sitOnH5() {
  const exam = await enter();
  const phone = await openPhone(browser, product, exam);
  opened.push(phone);
  await phone.open(EXAM, { id: exam.id });
  await answerFirstHalf(phone);
  return { exam, phone };
}

async function sitOnMiniProgram(name) {
  const exam = await enter();
  const app = await launchMiniProgram(name, product, exam);
  opened.push(app);
  await app.open(EXAM, { id: exam.id });
  await answerFirstHalf(app);
  return { exam, app };
}

test('h5: answers made offline outlive the page', async () => {
  const { exam, phone } = await sitOnH5();
  await phone.context.setOffline(true);
  await answerCutOff(phone);
  await phone.page.goto('about:blank');
  await phone.context.setOffline(false);

  await phone.open(EXAM, { id: exam.id });
  await handInOnH5(phone);
  await expectExactScore(exam);
});

test.each(MINI_PROGRAMS)('%s: an exam carries on after a restart with no network', async (name) => {
  const { exam, app: killed } = await sitOnMiniProgram(name);
  await killed.goOffline();
  await answerCutOff(killed);

  const app = killed.restart();
  opened.push(app);
  await app.goOffline();
  await app.open('pages/startup/startup');
  await app.waitFor('第6问');
  expect(app.callsTo('showModal')[0].content).toContain('已答 5/6 题');

  await app.goOnline();
  await app.waitFor('已保存');
  await handInOnMiniProgram(app);
  await expectExactScore(exam);
});

test('kill -9 on the server loses no answer, on any target', async () => {
  const [browsing, ...minis] = await Promise.all([
    sitOnH5(),
    ...MINI_PROGRAMS.map(sitOnMiniProgram),
  ]);
  const devices = [browsing.phone, ...minis.map(({ app }) => app)];
  await product.kill();
  await Promise.all(devices.map(answerCutOff));
  await product.restart();

  await Promise.all(devices.map((device) => device.waitFor('已保存')));
  await handInOnH5(browsing.phone);
  for (const { app } of minis) await handInOnMiniProgram(app);
  for (const { exam } of [browsing, ...minis]) await expectExactScore(exam);
});

describe('a paper of 200 questions', () => {
  let longPaperId;
  beforeAll(async () => {
    longPaperId = await publishPaper(asOwner, await pickDemoQuestions(asOwner, 200));
  });

  test('stays within a mini-program’s budgets', async () => {
    const exam = await enter(longPaperId);
    const app = await launchMiniProgram('weapp', product, exam);
    opened.push(app);
    app.storage.advancesByItself = false;
    await app.open(EXAM, { id: exam.id });
    await app.waitFor('已保存');
    const { cardNodes, heaviest } = await measureMiniProgram(app, 15);

    expect(cardNodes).toBeGreaterThan(200);
    expect(cardNodes).toBeLessThan(1000);
    expect(heaviest.bytes).toBeLessThan(8000);

    await app.tap('答题卡');
    const scroller = app.nodes().findLast(({ attributes }) => attributes['scroll-into-view']);
    expect(app.get(`#${scroller?.attributes['scroll-into-view']}`).label).toBe('第 199 题，未答');
  });

  test('shows each question in the first frame after the tap, however slow the network', async () => {
    const { id, account } = await enter(longPaperId);
    const storage = {
      ...storageOf(product, account, { isBrowser: true }),
      advancesByItself: false,
    };
    const url = `${product.origin}/wxw${EXAM}?id=${id}`;
    const cost = await measureBrowser({ url, storage, refreshCookie: account.refreshCookie }, 6);
    expect([cost.turnMs.length, cost.waitCount]).toEqual([5, 0]);
  });
});

test('a tab that is closed at once still delivers the answer that was waiting', async () => {
  const { account, id } = await enter();
  const phone = await openPhone(browser, product, { account });
  opened.push(phone);
  await phone.open(EXAM, { id });
  await phone.waitFor('已保存');
  // Its timers stand still, as if the server had asked it to gather for long.
  await phone.page.evaluate('void (window.setTimeout = () => 0)');
  await phone.tap(RIGHT);
  await phone.page.goto('about:blank');
  await eventually(async () => {
    const { items } = await call(product, 'GET /api/consumer-pc/TestPaper/GetAttempt', {
      token: account.token,
      query: { id },
    });
    expect(items[0].answer.response).toEqual({ kind: 'choice', letters: 'B' });
  });
});

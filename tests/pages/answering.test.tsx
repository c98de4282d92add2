import Taro from '@tarojs/taro';
import { clearCache } from '@app/features/profile/clear-cache';
import { clearSession } from '@app/lib/session';
import { listStorage } from '@app/lib/storage';
import MyPage from '@app/pages/my/index';
import PractisePage from '@app/pages-examine/do-exercise/chapter-exercises-test';
import ExamPage from '@app/pages-examine/test-detalis/answer-exam';
import AnswerCardPage from '@app/pages-examine/test-detalis/answer-index';
import { publishPaper, writeQuestions } from '@tests/support/exam-paper';
import {
  call,
  DEMO,
  mountPage,
  newLearner,
  sharedLogin,
  sharedServer,
  waitFor,
} from '@tests/support/pages';
import { storeLogin } from '@tests/support/pages/device';
import { refusal } from './scripted-network';

const TEST_PAPER = '/api/consumer-pc/TestPaper';
const callerOf =
  ({ token }) =>
  (name, parts = {}) =>
    call(sharedServer, name, { ...parts, token });

let asOwner, items, paperId;

beforeAll(async () => {
  asOwner = callerOf(await sharedLogin(DEMO.owner));
  items = await writeQuestions(asOwner, [1, 2, 4]);
  paperId = await publishPaper(asOwner, items);
});
beforeEach(() => void jest.spyOn(window, 'scrollTo').mockImplementation(() => undefined));
afterEach(() => jest.restoreAllMocks());

async function open(Route, start: string, body: object, query = {}) {
  const account = await newLearner(sharedServer);
  const asLearner = callerOf(account);
  const { attemptId: id } = await asLearner(`POST ${TEST_PAPER}/${start}`, { body });
  const read = () => asLearner(`GET ${TEST_PAPER}/GetAttempt`, { query: { id } });
  const page = await mountPage(Route, { account, query: { id, ...query } });
  await page.waitFor('已保存');
  const answers = async () => (await read()).items.map(({ answer }) => answer);
  const waitForReport = () =>
    waitFor(() =>
      expect(page.navigations).toEqual([
        { api: 'redirectTo', url: `/pages-examine/test-detalis/result-index?id=${id}` },
      ]),
    );
  return { id, page, account, asLearner, read, answers, waitForReport };
}

const openExam = (Route = ExamPage) => open(Route, 'StartPaper', { paperId });

async function openPractice(type: string, query = {}) {
  const [bank] = await asOwner('GET /api/admin/banks');
  return open(PractisePage, 'StartPractice', { scopeId: bank.id, type, mode: 'continue' }, query);
}

const pick = (page, letter: string) =>
  page.fireEvent.click(page.getByText(letter, { selector: 'button > span' }));

describe('an exam', () => {
  test('is answered, flagged, reviewed on the card and handed in', async () => {
    const { page, read, waitForReport } = await openExam();
    expect(page.text()).toMatch(/1:(29:\d\d|30:00)/);
    await page.tap('标记');
    await page.tap('乙项');
    await page.waitFor('第2问');
    await page.tap('答题卡');
    await page.find('第 1 题，已答，已标记');
    await page.tap('第 3 题，未答');
    await page.waitFor('第3问');
    await page.tap('甲项');
    expect(page.text()).not.toContain('见讲义');

    await page.tap('交卷');
    await page.waitFor('还有 1 题没有作答，1 题做了标记');
    await page.tap('确认交卷');
    await waitForReport();
    const sheet = await read();
    expect(sheet.items.map(({ result }) => result.outcome)).toEqual(['right', 'blank', 'wrong']);
  });

  test('shows extra time at once, and offers itself back after another device took it', async () => {
    const { id, page, asLearner } = await openExam();
    await asOwner(`POST /api/admin/attempts/${id}/extra-time`, { body: { minutes: 20 } });
    await page.waitFor('1:49:');

    await asLearner(`POST ${TEST_PAPER}/ResumeAttempt`, {
      body: { attemptId: id, deviceId: 'another-device' },
    });
    await page.tap('在这里继续');
    await page.waitFor('第1问');
  });

  test('whose hand-in got no answer says so before it lets the learner carry on', async () => {
    const { page } = await openExam(AnswerCardPage);
    const { request } = Taro;
    jest
      .spyOn(Taro, 'request')
      .mockImplementation(async (options) =>
        options.url.endsWith('/Submit') ? refusal(500) : request(options),
      );
    await page.tap('交卷');
    await page.tap('确认交卷');
    await page.tap('先不交，继续答题');
    await page.waitFor('如果刚才的交卷其实已经送达');
    await page.tap('继续答题');
    await page.find('第 1 题，未答');
  });

  test('warns of its end, stops when time is up, and leads to the report', async () => {
    const account = await newLearner(sharedServer);
    const rules = { endsAt: new Date(Date.now() + 12_000).toISOString(), graceMinutes: 1 };
    const { attemptId: id } = await callerOf(account)(`POST ${TEST_PAPER}/StartPaper`, {
      body: { paperId: await publishPaper(asOwner, items, rules) },
    });
    const page = await mountPage(ExamPage, { account, query: { id } });
    await page.waitFor('不到 1 分钟');
    await page.tap('交卷并查看成绩');
    await waitFor(() => expect(page.navigations[0].url).toContain('result-index'));
  });

  test('keeps unsent answers through 清除缓存 and a logout, and sends them at their owner’s login', async () => {
    const { page, account, answers } = await openExam();
    const { request } = Taro;
    const failing = jest
      .spyOn(Taro, 'request')
      .mockImplementation((options) =>
        options.url.includes(TEST_PAPER)
          ? Promise.resolve({ statusCode: 500, data: { status: 500 } })
          : request(options),
      );
    await page.tap('乙项');
    await page.waitFor('已存在本机');
    await clearCache();
    clearSession();
    await page.waitFor('登录后即可查看');
    failing.mockRestore();
    expect(listStorage('sheets:')).toEqual([]);

    storeLogin(await newLearner(sharedServer));
    await page.waitFor('这次答题记录不存在');
    expect((await answers())[0].response).toBeNull();

    // The next page knows nothing of the attempt.
    const kept = listStorage('unsent:').map((key) => [key, localStorage[`unsent:${key}`]]);
    await mountPage(MyPage);
    for (const [key, value] of kept) localStorage.setItem(`unsent:${key}`, value);
    storeLogin(account);
    await waitFor(() => expect(listStorage('unsent:')).toEqual([]));
    expect((await answers())[0].response).toEqual({ kind: 'choice', letters: 'B' });
  });
});

test('the answer card’s page jumps to a question, and hands in', async () => {
  const { id, page, read, waitForReport } = await openExam(AnswerCardPage);
  await page.waitFor('还有 3 题没有作答');
  await page.tap('第 2 题，未答');
  expect(page.navigations.pop().url).toBe(`/pages-examine/test-detalis/answer-exam?id=${id}`);

  await page.tap('交卷');
  await page.tap('确认交卷');
  await waitForReport();
  expect(await read()).toMatchObject({ state: 'graded', position: 1 });
});

describe('practice', () => {
  test('judges at once, moves on after a right answer, and ends in the report', async () => {
    const { page, read, waitForReport } = await openPractice('single');
    const [first, second] = (await read()).items.map(({ key }) => key.answer);
    pick(page, first);
    await page.waitFor('回答正确');
    await page.waitForGone('回答正确');
    pick(page, second === 'A' ? 'B' : 'A');
    await page.waitFor('回答错误');
    await page.find('纠错');

    await page.tap('答题卡');
    await page.find('第 2 题，答错');
    await page.tap('完成练习');
    await page.tap('结束练习');
    await waitForReport();
    const sheet = await read();
    expect(sheet.items.slice(0, 3).map(({ result }) => result.outcome)).toEqual([
      'right',
      'wrong',
      'blank',
    ]);
  });

  test('gives no verdict on a question that is also in an open exam', async () => {
    const { id, account, asLearner, read } = await openPractice('single');
    const { questionId } = (await read()).items[0].question;
    const body = { paperId: await publishPaper(asOwner, [{ questionId, marks: 1 }]) };
    await asLearner(`POST ${TEST_PAPER}/StartPaper`, { body });

    const page = await mountPage(PractisePage, { account, query: { id } });
    await page.waitFor('已保存');
    pick(page, 'A');
    await page.waitFor('这道题还用在另一场考试中');
    expect(page.text()).not.toMatch(/正确答案|回答正确|回答错误/);
  });

  test('recite mode shows keys and records nothing; a multiple choice waits to be confirmed', async () => {
    const { page, read, answers } = await openPractice('multiple', { mode: 'recite' });
    await page.waitFor('正确答案');
    pick(page, 'A');
    await page.tap('下一题');
    await waitFor(async () => expect((await read()).position).toBe(1));
    expect((await answers()).filter(({ sequence, spentMs }) => sequence || spentMs)).toEqual([]);

    await page.tap('退出背题');
    for (const letter of (await read()).items[1].key.answer) {
      pick(page, letter);
      await page.find('确认答案');
    }
    expect(page.text()).not.toContain('正确答案');
    await page.tap('确认答案');
    await page.waitFor('回答正确');
    await waitFor(async () => expect((await read()).items[1].result?.outcome).toBe('right'));
  });
});

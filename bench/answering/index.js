// npm run bench:answering. It needs a build of h5, weapp and tt.

const { outputOf } = require('../../scripts/build/index');
const { prepareBuiltProduct } = require('../../scripts/lib/built-product');
const { launch } = require('../../tests/mini-host');
const { pickDemoQuestions, publishPaper } = require('../../tests/support/exam-paper');
const { describeTimes, kilobytes, print } = require('../report');
const { withServer } = require('../server');
const { CPU_SLOWDOWN, LATENCY_MS, measureBrowser } = require('./browser');
const { measureMiniProgram } = require('./mini-program');

const QUESTION_COUNT = 200;
const EXAM = '/pages-examine/test-detalis/answer-exam';
const LOG_IN = 'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword';
/** Demo accounts. Each target gets one, and so an attempt that nobody has answered. */
const PHONES = { h5: '13800000001', weapp: '13800000003', tt: '13800000004' };

/** @type {(origin: string, name: string, parts: any, headers?: object) => Promise<any>} */
async function send(origin, name, { query, body } = {}, headers = {}) {
  const [method, path] = name.split(' ');
  const response = await fetch(`${origin}${path}?${new URLSearchParams(query)}`, {
    method,
    headers: {
      ...headers,
      'x-platform': 'h5',
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
  const { msg, data } = await response.json();
  if (!response.ok) throw new Error(`${name}: ${msg}`);
  return { data, cookies: response.headers.getSetCookie() };
}

/** @type {(origin: string, userName: string, paperId: string) => Promise<any>} */
async function startExam(origin, userName, paperId) {
  const login = await send(origin, LOG_IN, { body: { userName, password: 'demo1234' } });
  const { userId, uniqueLoginId, access_token } = login.data;
  const [, name, value, path] = /(refresh_.*?)=(.+?);.*?\bPath=([^;]+)/i.exec(login.cookies.join());
  const token = `Bearer ${access_token}`;
  const start = 'POST /api/consumer-pc/TestPaper/StartPaper';
  const started = await send(origin, start, { body: { paperId } }, { authorization: token });
  return {
    id: started.data.attemptId,
    storage: { userId, uniqueLoginId, token, advancesByItself: false },
    refreshCookie: { name, value, path },
  };
}

/** @type {(origin: string, paperId: string) => Promise<void>} */
async function reportBrowser(origin, paperId) {
  const exam = await startExam(origin, PHONES.h5, paperId);
  const url = `${origin}/wxw${EXAM}?id=${exam.id}`;
  const { choiceMs, turnMs, cardMs, jumpMs, staticMs, waitCount } = await measureBrowser(
    { ...exam, url },
    QUESTION_COUNT,
  );
  print(`Chromium at ${CPU_SLOWDOWN}× CPU slowdown and ${LATENCY_MS} ms of latency, tap to paint:`);
  print(`  choosing an option: ${describeTimes(choiceMs)}`);
  print(`  the next question: ${describeTimes(turnMs)}`);
  print(`  opening the answer card: ${describeTimes(cardMs)}`);
  print(`  jumping from it: ${describeTimes(jumpMs)}`);
  print(`  all taps: ${describeTimes([...choiceMs, ...turnMs, ...cardMs, ...jumpMs])}`);
  print(`  a static page, for comparison: ${describeTimes(staticMs)}`);
  print(`  questions that were not in the first frame after their tap: ${waitCount}`);
}

/** @type {(origin: string, paperId: string, target: 'weapp' | 'tt') => Promise<void>} */
async function reportMiniProgram(origin, paperId, target) {
  const { id, storage, refreshCookie } = await startExam(origin, PHONES[target], paperId);
  const app = launch(outputOf(target), {
    origin,
    files: { 'server.config.js': `module.exports = ${JSON.stringify({ origin })};` },
    storage: { ...storage, refreshToken: refreshCookie.value },
  });
  try {
    await app.open(EXAM, { id });
    await app.waitFor('已保存');
    const cost = await measureMiniProgram(app, QUESTION_COUNT);
    const { bytes, target: tapped } = cost.heaviest;
    print(`${target}: at most ${kilobytes(bytes)} of setData (${tapped}) in ${cost.tapCount} taps`);
    print(`  the answer card: ${cost.cardNodes} nodes, ${kilobytes(cost.cardBytes)} to open`);
  } finally {
    app.close();
  }
}

async function main() {
  await prepareBuiltProduct(Object.keys(PHONES));
  await withServer(async ({ origin, headers }) => {
    const asOwner = async (/** @type {string} */ name, parts = {}) =>
      (await send(origin, name, parts, headers)).data;
    const paperId = await publishPaper(asOwner, await pickDemoQuestions(asOwner, QUESTION_COUNT));
    print(`A paper of ${QUESTION_COUNT} of the demo's questions`);
    await reportBrowser(origin, paperId);
    await reportMiniProgram(origin, paperId, 'weapp');
    await reportMiniProgram(origin, paperId, 'tt');
  });
}

void main();

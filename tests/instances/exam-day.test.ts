import { once } from 'node:events';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, fetchToken, logIn } from '../../bench/client';
import { holdExam } from '../../bench/exam-day';
import { holdRoom } from '../../bench/live-room';
import { startStack } from '../../bench/stack';
import { OWNER } from '../../bench/stack/instance';
import { Scratch } from '../../bench/stack/scratch';

// The benchmark's exam day and live room, small, and judged by everything but their speed.

const EXAM = {
  candidateCount: 50,
  questionCount: 20,
  answerEveryMs: 700,
  startsWithin: 2000,
  killAt: 3000,
  // In this order, since on a slow machine the revival can outlast the answering.
  crashAt: 6000,
  reviveAt: 7000,
  handInFrom: 12_000,
  handInUntil: 14_000,
  closeAt: 40_000,
};

const scratch = new Scratch();
let stack;
beforeAll(async () => {
  stack = await startStack(scratch);
});
afterAll(() => scratch.close());

test('nginx serves https with HSTS, and sends http there', async () => {
  const { tlsPort: port, redirectPort } = stack.nginx;
  const [answer] = await once(
    https.get({
      host: '127.0.0.1',
      port,
      path: '/readyz',
      rejectUnauthorized: false,
      agent: false,
    }),
    'response',
  );
  expect([answer.resume().statusCode, answer.headers['strict-transport-security']]).toEqual([
    200,
    'max-age=31536000',
  ]);
  const redirect = await fetch(`http://127.0.0.1:${redirectPort}/wxw/`, { redirect: 'manual' });
  expect(redirect.headers.get('location')).toBe('https://127.0.0.1/wxw/');
});

test('an edit on one instance reaches guests on the other within a second', async () => {
  const [first, second] = stack.instances.map(({ origin }) => origin);
  const [token, asOwner] = [await fetchToken(second), await logIn(first, OWNER)];
  const listSubjects = () =>
    call(second, 'GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList', { token });
  expect(await listSubjects()).toEqual([]);
  await asOwner('POST /api/admin/subjects', { body: { name: '会计', parentId: null } });
  await sleep(1000);
  expect(await listSubjects()).toMatchObject([{ name: '会计' }]);
});

test('a killed instance and a crashed database lose no answer, and every score is right', async () => {
  const day = await holdExam(stack, EXAM);
  expect(day).toMatchObject({ errors: [], attemptCount: 50, lostCount: 0, wrongScoreCount: 0 });
  expect(day.answerCount).toBeGreaterThan(50);
  expect(day.failures).not.toEqual({});
  expect([day.ranking.total, day.ranking.items[0].score]).toEqual([50, day.bestScore]);
}, 240_000);

test('everybody in a crowded room gets every comment, whichever instance they are on', async () => {
  // Enough for each instance to gather its messages.
  const plan = {
    viewerCount: 420,
    enterWithinMs: 5000,
    holdMs: 1000,
    beatEveryMs: 60_000,
    commentsPerSecond: 5,
  };
  const room = await holdRoom(stack, plan);
  expect([room.connectedCount, room.deliveryMs.length]).toEqual([420, 5 * 420]);
});

import { seizeAccounts } from '@server/modules/accounts';
import { lockAttempt } from '@server/modules/attempts';
import { setUpServer } from '@tests/support/api';
import {
  answerAt,
  begin,
  choice,
  resume,
  seatLearners,
  sheetOf,
  singleChoices,
  stockBank,
  SUBMIT,
  SYNC,
} from '@tests/support/api/attempts';

const server = setUpServer();

test('an answer that races the hand-in is either scored or refused', async () => {
  const school = await server.createSchool();
  const learner = await school.learner();
  const { questionIds } = await stockBank(school, singleChoices(12));
  const attemptId = await begin(school, learner, questionIds);
  await resume(learner, attemptId);

  const receipts = await Promise.all(
    questionIds.map((_, position) =>
      learner.call(position % 6 === 5 ? SUBMIT : SYNC, {
        body: { attemptId, answers: [answerAt(position, choice('B'))] },
      }),
    ),
  );

  const wasTaken = receipts.map(({ refused }) => refused.length === 0);
  const { items } = await sheetOf(learner, attemptId);
  expect(items.map(({ result }) => result.outcome === 'right')).toEqual(wasTaken);
  const takenCount = wasTaken.filter(Boolean).length;
  expect(await school.run(() => lockAttempt(attemptId))).toMatchObject({
    score: takenCount,
    answeredCount: takenCount,
  });
});

test('answers are saved while every usual connection is taken', async () => {
  const school = await server.createSchool();
  const [{ send }] = await seatLearners(school, 1);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const crowd = Array.from({ length: 20 }, () => school.run(() => released));

  expect(await send(0, 'B').finally(release)).toMatchObject({ status: 200 });
  await Promise.all(crowd);
});

test.each([
  ['attempt is being changed', ({ attemptId }) => lockAttempt(attemptId)],
  ['account is being merged', ({ learner }) => seizeAccounts([learner.userId])],
])('someone whose %s waits, and holds up nobody else', async (_, hold) => {
  const school = await server.createSchool();
  const [held, other] = await seatLearners(school, 2);
  let release, hasLocked;
  const locked = new Promise((resolve) => (hasLocked = resolve));
  const holding = school.run(async () => {
    await hold(held);
    hasLocked();
    await new Promise((resolve) => (release = resolve));
  });
  await locked;

  let isAcknowledged = false;
  const waiting = held.send(0, 'B').finally(() => (isAcknowledged = true));
  for (const position of [0, 1])
    expect(await other.send(position, 'B')).toMatchObject({ status: 200 });
  expect(isAcknowledged).toBe(false);

  release();
  await holding;
  expect(await waiting).toMatchObject({ status: 200 });
  expect(await school.run(() => lockAttempt(held.attemptId))).toMatchObject({ answeredCount: 1 });
});

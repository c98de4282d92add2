import { accounts, freezeAccount } from '@server/modules/accounts';
import { lockAttempt } from '@server/modules/attempts';
import { inBatches } from '@server/runtime/batches';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';
import { answerAt, choice, seatLearners, sheetOf, SYNC } from '@tests/support/api/attempts';

const server = setUpServer();

const answeredCounts = (school, hall) =>
  Promise.all(
    hall.map(
      async ({ attemptId }) => (await school.run(() => lockAttempt(attemptId))).answeredCount,
    ),
  );

test('a hall’s answers, sent at once, each reach their own attempt', async () => {
  const school = await server.createSchool();
  const hall = await seatLearners(school, 4);
  const letterOf = (seat, position) => 'AB'[(seat >> position) & 1];

  await Promise.all(
    [0, 1].flatMap((position) =>
      hall.map(({ send }, seat) => send(position, letterOf(seat, position))),
    ),
  );

  for (const [seat, { learner, attemptId }] of hall.entries()) {
    const { items } = await sheetOf(learner, attemptId);
    const expected = [0, 1].map((position) => choice(letterOf(seat, position)));
    expect(items.map(({ answer }) => answer.response)).toEqual(expected);
  }
  expect(await answeredCounts(school, hall)).toEqual([2, 2, 2, 2]);
});

test('among them, each who may not answer is told why, and stores nothing', async () => {
  const school = await server.createSchool();
  const hall = await seatLearners(school, 5);
  const [first, loggedOut, frozen, robbed, last] = hall;
  await loggedOut.learner.call('POST /api/consumer-uc/User/Logout');
  await school.run(() => freezeAccount(frozen.learner.userId));
  const body = { attemptId: robbed.attemptId, answers: [answerAt(0, choice('A'))] };

  const replies = await Promise.all([
    first.send(0, 'B'),
    loggedOut.send(0, 'B'),
    frozen.send(0, 'B'),
    first.learner.attempt(SYNC, { body }),
    last.send(0, 'B'),
  ]);

  expect(replies.map(({ status }) => status)).toEqual([200, 401, 403, 404, 200]);
  expect(await answeredCounts(school, hall)).toEqual([1, 0, 0, 0, 1]);
});

describe('batches', () => {
  test('hold what has arrived together, of one school', async () => {
    const [ours, theirs] = [await server.createSchool(), await server.createSchool()];
    const withCompany = inBatches(async (items) => items.map(() => items.join('')));
    const send = (school, items) => school.inSteps(() => Promise.all(items.map(withCompany)));

    expect(await Promise.all([send(ours, ['a', 'b']), send(theirs, ['c'])])).toEqual([
      ['ab', 'ab'],
      ['c'],
    ]);
  });

  test('that fail are undone and handed back, and the next one runs', async () => {
    const school = await server.createSchool();
    const register = inBatches(async (names) => {
      await db()
        .insert(accounts)
        .values(names.map((name) => ({ name })));
      if (names.includes('坏')) throw new Error('A bad item');
      return names;
    });
    const send = (...names) => school.inSteps(() => Promise.all(names.map(register)));

    expect(await send('好', '坏')).toEqual([undefined, undefined]);
    expect(await send('后来')).toEqual(['后来']);
    const stored = await school.run(() => db().select({ name: accounts.name }).from(accounts));
    expect(stored.filter(({ name }) => ['好', '坏', '后来'].includes(name))).toEqual([
      { name: '后来' },
    ]);
  });
});

import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import {
  attempts,
  canStudy,
  extendDeadline,
  lockAttempt,
  markEssays,
} from '@server/modules/attempts';
import { questions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { MINUTE_MS, SECOND_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import {
  answerAt,
  begin,
  blanks,
  choice,
  essay,
  finish,
  judge,
  resume,
  RESUME,
  RIGHT,
  sheetOf,
  singleChoices,
  stockBank,
  SUBMIT,
  SYNC,
} from '@tests/support/api/attempts';
import { questionBody } from '@tests/support/api/questions';

const server = setUpServer();
let school, learner, ids;

beforeAll(async () => {
  school = await server.createSchool();
  ids = (await stockBank(school)).questionIds;
});
beforeEach(async () => void (learner = await school.learner()));

const sync = (attemptId, ...answers) => learner.call(SYNC, { body: { attemptId, answers } });
const submit = (attemptId, ...answers) => learner.call(SUBMIT, { body: { attemptId, answers } });
const responsesOf = async (id) =>
  (await sheetOf(learner, id)).items.map(({ answer }) => answer.response);
const rowOf = async (id) =>
  (await school.run(() => db().select().from(attempts).where(eq(attempts.id, id))))[0];
const inMinutes = (minutes) => new Date(server.clock.now().getTime() + minutes * MINUTE_MS);

async function beginExam(plan = {}) {
  const timing = { deadlineAt: inMinutes(30), graceMs: 5 * MINUTE_MS };
  const exam = { kind: 'paper', paperId: crypto.randomUUID(), timing, ...plan };
  const id = await begin(school, learner, ids.slice(0, 4), exam);
  await resume(learner, id);
  return id;
}

describe('answering', () => {
  test('the score is exact, and complete once the essay is marked', async () => {
    const items = ids.map((questionId) => ({ questionId, marks: 0.7 }));
    const scoring = { multipleCredit: 'share', multipleCreditMarks: 0, blankCredit: 'share' };
    const id = await begin(school, learner, ids, { items, scoring });
    await finish(learner, id, [
      choice('B'),
      choice('CA'),
      judge(false),
      blanks('', 'ＥＱＵＩＴＹ '),
      essay('答'),
    ]);
    expect(await rowOf(id)).toMatchObject({ state: 'marking', score: 1.52, fullMarks: 3.5 });

    const mark = { position: 4, score: 0.1, comment: '太短' };
    await school.run(async () => markEssays(await lockAttempt(id), [mark], learner.userId));
    expect(await rowOf(id)).toMatchObject({
      state: 'graded',
      score: 1.62,
      rightCount: 1,
      answeredCount: 5,
    });
    const outcomes = (await sheetOf(learner, id)).items.map(({ result }) => result.outcome);
    expect(outcomes).toEqual(['right', 'partial', 'wrong', 'partial', 'partial']);
  });

  test('an answer that cannot be taken is named, and the others are kept', async () => {
    const id = await begin(school, learner, ids);
    await resume(learner, id);
    const { refused } = await sync(
      id,
      answerAt(0, choice('E')),
      answerAt(1, judge(true)),
      answerAt(2, judge(true)),
      answerAt(3, blanks('资产'), { epoch: 2 }),
      answerAt(4, essay('', [crypto.randomUUID()])),
      answerAt(5, choice('A')),
    );
    expect(refused.map(({ position }) => position).sort()).toEqual([0, 1, 3, 4, 5]);
    expect(await responsesOf(id)).toEqual([null, null, judge(true), null, null]);
  });

  test('only a change of device raises the epoch, and it resumes in place', async () => {
    const id = await begin(school, learner, ids);
    await resume(learner, id);
    await learner.call(SYNC, { body: { attemptId: id, answers: [], position: 3 } });
    expect(await resume(learner, id)).toMatchObject({ epoch: 1, position: 3 });
    expect(await resume(learner, id, 'second-device')).toMatchObject({ epoch: 2, position: 3 });
  });

  test('syncs from two devices, dropped, repeated and reordered, end with the highest stamps', async () => {
    const given = fc.record({
      position: fc.nat(2),
      epoch: fc.constantFrom(1, 2),
      letter: fc.constantFrom('A', 'B', 'C', 'D', null),
    });
    const deliveries = fc.array(fc.array(fc.nat(), { maxLength: 4 }), {
      minLength: 2,
      maxLength: 8,
    });
    const { questionIds } = await stockBank(school, singleChoices(3), { name: '三道单选' });

    await fc.assert(
      fc.asyncProperty(fc.array(given, { minLength: 4 }), deliveries, async (taps, batches) => {
        const id = await begin(school, learner, questionIds);
        await resume(learner, id);
        await resume(learner, id, 'second-device');
        const answers = taps.map(({ position, epoch, letter }, index) =>
          answerAt(position, letter && choice(letter), { epoch, sequence: index + 1 }),
        );
        const sent = batches.map((picks) => picks.map((pick) => answers[pick % answers.length]));
        for (const batch of sent) await sync(id, ...batch);

        const inOrder = sent.flat().sort((a, b) => a.epoch - b.epoch || a.sequence - b.sequence);
        const expected = [0, 1, 2].map(
          (at) => inOrder.findLast(({ position }) => position === at)?.response ?? null,
        );
        expect(await responsesOf(id)).toEqual(expected);
        expect((await rowOf(id)).answeredCount).toBe(expected.filter(Boolean).length);
      }),
      { seed: 20270301, numRuns: 20 },
    );
  });

  test('handing in twice counts once, and nothing changes afterwards', async () => {
    const id = await beginExam();
    await submit(id, answerAt(0, choice('A')));
    const before = await rowOf(id);
    server.clock.advance(MINUTE_MS);
    expect((await submit(id, answerAt(0, choice('A')))).refused).toEqual([]);
    const { refused } = await submit(id, answerAt(0, choice('B'), { sequence: 2 }));
    expect(refused).toEqual([{ position: 0, reason: '已经交卷，这道题的作答没有计入' }]);
    expect(await rowOf(id)).toEqual(before);
  });

  test('is closed to other people and other schools', async () => {
    const attemptId = await begin(school, learner, ids);
    const body = { attemptId, answers: [], deviceId: 'some-device' };
    for (const other of [await school.learner(), await (await server.createSchool()).learner()]) {
      for (const call of [RESUME, SYNC, SUBMIT]) {
        expect((await other.attempt(call, { body })).status).toBe(404);
      }
      await expect(sheetOf(other, attemptId)).rejects.toThrow();
    }
  });

  test('a group’s passage comes once for all its questions', async () => {
    const children = [questionBody(), questionBody({ stem: '<p>半年呢？</p>' })];
    const group = { type: 'group', stem: '<p>材料</p>', options: [], answer: null, children };
    const { questionIds } = await stockBank(school, [group], { name: '材料' });
    const { passages, items } = await sheetOf(learner, await begin(school, learner, questionIds));
    expect(Object.values(passages)).toEqual(['<p>材料</p>']);
    expect(items.map(({ question }) => passages[question.passageId])).toHaveLength(2);
  });

  test('shuffled options keep their order, and are marked by what they say', async () => {
    const { questionIds } = await stockBank(school, singleChoices(12), { name: '乱序' });
    const id = await begin(school, learner, questionIds, { shufflesOptions: true });
    const rightLetters = (sheet) =>
      sheet.items.map(({ question }) => 'ABCD'[question.options.indexOf('<p>乙</p>')]);
    const letters = rightLetters(await resume(learner, id));
    expect(new Set(letters).size).toBeGreaterThan(1);

    await finish(learner, id, letters.map(choice));
    const sheet = await sheetOf(learner, id);
    expect(sheet.items.map(({ key }) => key.answer)).toEqual(letters);
    expect(await responsesOf(id)).toEqual(letters.map(choice));
    expect((await rowOf(id)).score).toBe(12);
  });
});

describe('the deadline', () => {
  test('hands in what has arrived, and flags what came in the grace period', async () => {
    const id = await beginExam();
    server.clock.advance(30 * MINUTE_MS + 2 * SECOND_MS);
    await sync(id, answerAt(0, RIGHT[0]));
    expect((await rowOf(id)).hasLateAnswers).toBe(false);
    server.clock.advance(4 * MINUTE_MS);
    expect(await sync(id, answerAt(1, RIGHT[1]))).toMatchObject({ state: 'closing', refused: [] });

    server.clock.advance(MINUTE_MS);
    await server.sweep('attempts.hand-in-overdue');
    expect(await rowOf(id)).toMatchObject({
      state: 'graded',
      handedInBy: 'deadline',
      score: 2,
      hasLateAnswers: true,
      durationMs: 30 * MINUTE_MS,
    });
  });

  test('holds even before the sweep has run', async () => {
    const id = await beginExam();
    server.clock.advance(35 * MINUTE_MS);
    const receipt = await sync(id, answerAt(0, RIGHT[0]));
    expect(receipt).toMatchObject({ state: 'graded', refused: [{ position: 0 }] });
    expect((await rowOf(id)).score).toBe(0);
  });

  test('moves for one person who is given more time', async () => {
    const id = await beginExam();
    await school.run(() => extendDeadline(id, 10 * MINUTE_MS));
    server.clock.advance(39 * MINUTE_MS);
    expect(await sync(id, answerAt(0, RIGHT[0]))).toMatchObject({ state: 'open', refused: [] });
  });
});

describe('keys', () => {
  const showsKeys = async (id) => /保密|"outcome"/.test(JSON.stringify(await sheetOf(learner, id)));
  const countToStudy = async (person) =>
    (await school.run(() => db().select().from(questions).where(canStudy(person.userId)))).filter(
      ({ id }) => ids.includes(id),
    ).length;

  test('come with a practice set, which is judged answer by answer', async () => {
    const id = await begin(school, learner, ids, { keyRule: 'each-answer' });
    expect((await resume(learner, id)).items[1].key).toMatchObject({ answer: 'ACD' });
    await sync(id, answerAt(0, choice('A')), answerAt(1, choice('A'), { isConfirmed: false }));
    const results = (await sheetOf(learner, id)).items.map(({ result }) => result?.outcome);
    expect(results.slice(0, 2)).toEqual(['wrong', undefined]);
  });

  test('of an open exam are in no other attempt and no practice of that person', async () => {
    const earlier = await begin(school, learner, ids.slice(0, 4), { keyRule: 'each-answer' });
    const id = await beginExam();
    expect([await showsKeys(id), await showsKeys(earlier)]).toEqual([false, false]);
    expect([await countToStudy(learner), await countToStudy(await school.learner())]).toEqual([
      1, 5,
    ]);
    await submit(id);
    expect([await showsKeys(id), await showsKeys(earlier)]).toEqual([true, true]);
  });

  test('stay hidden until the grace period ends', async () => {
    const id = await beginExam();
    server.clock.advance(31 * MINUTE_MS);
    await submit(id);
    expect(await showsKeys(id)).toBe(false);
    server.clock.advance(4 * MINUTE_MS);
    expect(await showsKeys(id)).toBe(true);
  });

  test.each([
    ['after-time', true],
    ['never', false],
  ])('under the rule %s', async (keyRule, showsLater) => {
    const id = await beginExam({ keyRule, keysAt: inMinutes(60) });
    await submit(id);
    expect(await showsKeys(id)).toBe(false);
    server.clock.advance(60 * MINUTE_MS);
    expect(await showsKeys(id)).toBe(showsLater);
  });
});

// Last in the file, since the server stays crowded for some seconds.
describe('in a crowd', () => {
  beforeEach(() => {
    const places = Array.from({ length: 50 }, () => server.runtime.backlog.join());
    for (const leave of places) leave();
  });

  test('phones are asked to gather answers, but less as the deadline nears', async () => {
    const id = await beginExam();
    expect((await sync(id)).gatherMs).toBe(30 * SECOND_MS);
    server.clock.advance(30 * MINUTE_MS - 8 * SECOND_MS);
    expect((await sync(id)).gatherMs).toBe(4 * SECOND_MS);
  });

  test.each([
    ['the sweep', () => server.sweep('attempts.hand-in-overdue')],
    ['its first reader', (id) => sheetOf(learner, id)],
  ])('a hand-in counts from when it came, and is marked by %s', async (_marker, mark) => {
    const id = await beginExam();
    server.clock.advance(10 * MINUTE_MS);
    expect(await submit(id, answerAt(0, RIGHT[0]))).toMatchObject({ state: 'marking' });
    expect((await rowOf(id)).state).toBe('open');

    server.clock.advance(MINUTE_MS);
    await mark(id);
    expect(await rowOf(id)).toMatchObject({
      state: 'graded',
      handedInBy: 'learner',
      score: 1,
      durationMs: 10 * MINUTE_MS,
    });
  });

  test('no answer is taken between the hand-in and its marking', async () => {
    const id = await beginExam();
    await submit(id);
    expect(await sync(id, answerAt(0, RIGHT[0]))).toMatchObject({ refused: [{ position: 0 }] });
    expect((await rowOf(id)).score).toBe(0);
  });
});

import { eq, inArray } from 'drizzle-orm';
import { questions } from '@server/modules/questions';
import { createSubject, subjects } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import {
  answerAt,
  begin,
  choice,
  finish,
  ONE_OF_EACH,
  resume,
  sheetOf,
  singleChoices,
  stockBank,
  SYNC,
} from '@tests/support/api/attempts';
import { questionBody } from '@tests/support/api/questions';

const server = setUpServer();

const BANKS = 'GET /api/consumer-pc/TestPaper/GetPracticeBanks';
const SUMMARY = 'GET /api/consumer-pc/TestPaper/GetBankSummary';
const CHAPTERS = 'GET /api/consumer-pc/TestPaper/GetBankChapters';
const SECTIONS = 'GET /api/consumer-pc/TestPaper/GetChapterSections';
const TYPES = 'GET /api/consumer-pc/TestPaper/GetChapterTypes';
const HISTORY = 'GET /api/consumer-pc/TestPaper/GetAttemptHistory';
const START = 'POST /api/consumer-pc/TestPaper/StartPractice';

const [RIGHT, WRONG] = [choice('B'), choice('A')];
const times = (count, response) => Array(count).fill(response);

const group = (childCount, details = {}) => ({
  type: 'group',
  stem: '<p>材料</p>',
  options: [],
  answer: null,
  children: times(childCount, null).map((_, index) =>
    questionBody({ stem: `<p>小题${index}</p>` }),
  ),
  ...details,
});

async function setUp(list) {
  const school = await server.createSchool();
  const [learner, bank] = [await school.learner(), await stockBank(school, list)];
  const idsOf = async (attemptId, person = learner) =>
    (await sheetOf(person, attemptId)).items.map(({ question }) => question.questionId);
  /** An open exam hides the keys of its questions from the learner. */
  const sitExam = (questionIds) =>
    begin(school, learner, questionIds, { kind: 'paper', paperId: newId() });
  return { school, learner, bank, idsOf, sitExam, byBank: { query: { id: bank.id } } };
}

describe('chapter and type practice', () => {
  const start = async (learner, scopeId, mode = 'continue', details = {}) =>
    (await learner.call(START, { body: { scopeId, mode, ...details } })).attemptId;

  test('a subject offers the banks beneath it, or else those of other subjects', async () => {
    const { school, bank } = await setUp(singleChoices(1));
    await stockBank(school, singleChoices(1), { name: '保密题库', isOpen: false });
    const [parent, unrelated] = await school.run(async () => {
      const made = [await createSubject({ name: '上级' }), await createSubject({ name: '无关' })];
      await db()
        .update(subjects)
        .set({ parentId: made[0].id })
        .where(eq(subjects.id, bank.subjectId));
      return made;
    });
    const banksFor = (subjectId) => school.guest.call(BANKS, { query: { subjectId } });

    expect(await banksFor(parent.id)).toMatchObject({ banks: [{ id: bank.id }], others: [] });
    for (const subjectId of [unrelated.id, newId()]) {
      expect(await banksFor(subjectId)).toMatchObject({ banks: [], others: [{ id: bank.id }] });
    }
  });

  test('sets go through the unseen questions, and a redo through those answered longest ago', async () => {
    const { learner, bank, idsOf } = await setUp(singleChoices(25));
    const refusal = (mode) => learner.attempt(START, { body: { scopeId: bank.id, mode } });
    expect(await refusal('redo')).toMatchObject({
      status: 409,
      msg: expect.stringContaining('不能重做'),
    });

    const first = await start(learner, bank.id);
    expect(await start(learner, bank.id)).toBe(first);
    expect(await idsOf(first)).toEqual(bank.questionIds.slice(0, 20));
    await finish(learner, first, times(19, RIGHT));

    server.clock.advance(MINUTE_MS);
    const second = await start(learner, bank.id);
    expect(await idsOf(second)).toEqual(bank.questionIds.slice(19));
    await finish(learner, second, times(6, WRONG));
    expect(await refusal('continue')).toMatchObject({ status: 409, msg: '这里没有未做的题目了' });

    server.clock.advance(MINUTE_MS);
    await finish(learner, await start(learner, bank.id, 'redo'), times(20, RIGHT));
    const nextRedo = await idsOf(await start(learner, bank.id, 'redo'));
    expect(nextRedo.slice(0, 5)).toEqual(bank.questionIds.slice(20));
  });

  test('progress counts each question’s latest answer, up the tree, for that person alone', async () => {
    const { school, learner, bank, byBank } = await setUp([
      ...singleChoices(2, { chapterPath: ['总论', '要素'] }),
      group(3, { chapterPath: ['总论', '等式'] }),
      ...singleChoices(1, { chapterPath: [] }),
    ]);
    const [, section] = (await learner.call(CHAPTERS, byBank)).chapters;
    await finish(learner, await start(learner, section.id), [WRONG, WRONG]);
    server.clock.advance(DAY_MS);
    await finish(learner, await start(learner, section.id, 'redo'), [RIGHT]);

    const done = { done: 2, right: 1, wrong: 1 };
    expect(await learner.call(CHAPTERS, byBank)).toMatchObject({
      name: bank.name,
      progress: { total: 6, ...done },
      chapters: [
        { name: '总论', progress: { total: 5, ...done } },
        { name: '要素', progress: { total: 2, ...done } },
        { name: '等式', progress: { total: 3, done: 0 } },
      ],
    });
    expect(await learner.call(SUMMARY, byBank)).toMatchObject({ dayCount: 2, unfinished: null });
    for (const other of [school.guest, await school.learner()]) {
      expect((await other.call(SUMMARY, byBank)).progress).toMatchObject({ total: 6, done: 0 });
    }
  });

  test('a group is never split between sets, even one longer than a set', async () => {
    const { learner, bank, idsOf } = await setUp([...singleChoices(19), group(22)]);
    const first = await start(learner, bank.id);
    expect(await idsOf(first)).toHaveLength(19);
    await finish(learner, first, times(19, RIGHT));
    expect(await idsOf(await start(learner, bank.id))).toHaveLength(22);
  });

  test('each type, the chapter and its recital are resumed apart from each other', async () => {
    const { learner, bank, byBank, idsOf } = await setUp([...ONE_OF_EACH, group(2)]);
    const single = await start(learner, bank.id, 'continue', { type: 'single' });
    const passage = await start(learner, bank.id, 'continue', { type: 'group' });
    const recital = await start(learner, bank.id, 'recite');
    expect(await idsOf(single)).toHaveLength(1);
    expect(await idsOf(passage)).toHaveLength(2);
    expect(await idsOf(recital)).toHaveLength(7);
    expect(await start(learner, bank.id, 'continue', { type: 'single' })).toBe(single);
    expect(await start(learner, bank.id, 'recite')).toBe(recital);

    const { parts } = await learner.call(TYPES, byBank);
    expect(parts.filter(({ hasOpenSet }) => hasOpenSet).map(({ name }) => name)).toEqual([
      '单选题',
      '材料题',
    ]);
    expect((await learner.call(SECTIONS, byBank)).whole.hasOpenSet).toBe(false);

    await resume(learner, single);
    await learner.call(SYNC, { body: { attemptId: single, answers: [answerAt(0, RIGHT)] } });
    expect((await learner.call(HISTORY)).items).toMatchObject([{ id: single }]);
    expect((await learner.call(SUMMARY, byBank)).unfinished).toMatchObject({
      attemptId: single,
      answeredCount: 1,
    });
  });

  test('a question whose key is hidden is neither put nor counted', async () => {
    const { school, learner, bank, byBank, idsOf, sitExam } = await setUp(singleChoices(3));
    const [hidden, ...others] = bank.questionIds;
    const plan = { kind: 'paper', paperId: newId(), keyRule: 'never' };
    await finish(learner, await begin(school, learner, [hidden], plan), [RIGHT]);

    const { progress } = await learner.call(SUMMARY, byBank);
    expect(progress).toEqual({ total: 2, done: 0, right: 0, wrong: 0 });
    expect(await idsOf(await start(learner, bank.id))).toEqual(others);
    await sitExam([others[0]]);
    expect(await idsOf(await start(learner, bank.id, 'recite'))).toEqual([others[1]]);
  });

  test('a closed bank and another school’s bank are not found, and a guest cannot start', async () => {
    const { school, learner, bank } = await setUp(singleChoices(1));
    const closed = await stockBank(school, singleChoices(1), { name: '保密题库', isOpen: false });
    const outsider = await (await server.createSchool()).learner();
    for (const [person, id] of [
      [learner, closed.id],
      [outsider, bank.id],
    ]) {
      for (const call of [SUMMARY, CHAPTERS, SECTIONS, TYPES]) {
        expect((await person.attempt(call, { query: { id } })).status).toBe(404);
      }
      expect((await person.attempt(START, { body: { scopeId: id, mode: 'recite' } })).status).toBe(
        404,
      );
    }
    const body = { scopeId: bank.id, mode: 'continue' };
    expect((await school.guest.attempt(START, { body })).status).toBe(401);
  });
});

describe('daily practice', () => {
  const TODAY = 'GET /api/consumer-pc/DailyPractice/GetToday';
  const CALENDAR = 'GET /api/consumer-pc/DailyPractice/GetCalendar';
  const RANKING = 'GET /api/consumer-pc/DailyPractice/GetRanking';
  const BEGIN = 'POST /api/consumer-pc/DailyPractice/Start';
  const SETTINGS = 'PUT /api/admin/daily-practice/{id}';

  async function setUpDaily(list = singleChoices(20)) {
    const parts = await setUp(list);
    const { subjectId } = parts.bank;
    const start = async (person, day?) =>
      (await person.call(BEGIN, { body: { subjectId, day } })).attemptId;
    return {
      ...parts,
      subjectId,
      start,
      play: async (person, responses = [RIGHT], day?) =>
        finish(person, await start(person, day), responses),
      today: (person) => person.call(TODAY, { query: { subjectId } }),
      ranking: (person, by) => person.call(RANKING, { query: { subjectId, by } }),
    };
  }

  test('everyone gets one set a day, without essays, keys or yesterday’s questions', async () => {
    const { school, learner, idsOf, start, today } = await setUpDaily([
      ...singleChoices(20),
      ONE_OF_EACH[4],
    ]);
    expect(await today(school.guest)).toMatchObject({ day: '2027-03-01', questionCount: 10 });
    const [mine, classmate] = [await start(learner), await school.learner()];
    const first = await idsOf(mine);
    expect(await idsOf(await start(classmate), classmate)).toEqual(first);
    expect(JSON.stringify(await sheetOf(learner, mine))).not.toContain('保密');

    server.clock.advance(DAY_MS);
    const second = await idsOf(await start(learner));
    expect(new Set([...first, ...second]).size).toBe(20);
    server.clock.advance(DAY_MS);
    expect((await idsOf(await start(learner))).sort()).toEqual(first.sort());
  });

  test('a set whose questions have all been retired is drawn again', async () => {
    const { school, learner, idsOf, start, today } = await setUpDaily();
    const first = await idsOf(await start(learner));
    await school.run(() =>
      db().update(questions).set({ state: 'retired' }).where(inArray(questions.id, first)),
    );
    const classmate = await school.learner();
    expect((await today(classmate)).questionCount).toBe(10);
    expect(new Set([...first, ...(await idsOf(await start(classmate), classmate))]).size).toBe(20);
  });

  test('a streak follows the school’s midnight, and making up a day does not extend it', async () => {
    const { learner, subjectId, play, today, ranking } = await setUpDaily();
    server.clock.set('2027-03-01T23:59:00+08:00');
    await play(learner);
    server.clock.advance(2 * MINUTE_MS);
    expect(await today(learner)).toMatchObject({ day: '2027-03-02', streak: 1, mine: null });
    await play(learner);
    expect((await ranking(learner, 'streak')).mine).toMatchObject({ place: 1, score: 2 });

    server.clock.advance(2 * DAY_MS);
    expect((await today(learner)).streak).toBe(0);
    await play(learner, [RIGHT], '2027-03-03');
    await play(learner);
    expect((await today(learner)).streak).toBe(1);
    const { days } = await learner.call(CALENDAR, { query: { subjectId, month: '2027-03' } });
    expect(days.map(({ day, state }) => `${day} ${state}`)).toEqual([
      '2027-03-01 on-time',
      '2027-03-02 on-time',
      '2027-03-03 made-up',
      '2027-03-04 on-time',
    ]);
  });

  test('a day is done once, though a blank sheet does not count; other days have limits', async () => {
    const { learner, subjectId, play, today } = await setUpDaily();
    await play(learner, []);
    expect(await today(learner)).toMatchObject({ streak: 0, finishedCount: 0, mine: null });
    await play(learner);
    expect(await today(learner)).toMatchObject({ finishedCount: 1, mine: { rightCount: 1 } });

    const refusalOf = async (day?) =>
      (await learner.attempt(BEGIN, { body: { subjectId, day } })).msg;
    expect(await refusalOf()).toBe('这一天的练习已经完成了');
    expect(await refusalOf('2027-03-02')).toBe('还没到这一天，不能提前练习');
    expect(await refusalOf('2027-01-29')).toBe('只能补做最近 30 天的练习');
    const outsider = await (await server.createSchool()).learner();
    expect((await outsider.attempt(BEGIN, { body: { subjectId } })).status).toBe(404);
  });

  test('today’s ranking goes by right answers and then time, and equals share a place', async () => {
    const { school, learner, play, ranking } = await setUpDaily();
    await play(learner, [RIGHT, WRONG]);
    await play(await school.learner({ name: '快' }), [RIGHT]);
    await play(await school.learner({ name: '同样快' }), [RIGHT]);
    await play(await school.learner({ name: '准' }), [RIGHT, RIGHT, WRONG]);

    const { leaders, mine } = await ranking(learner, 'today');
    expect(leaders.slice(0, 3).map(({ place, name }) => `${place}${name}`)).toEqual([
      '1准',
      '2快',
      '2同样快',
    ]);
    expect(mine).toMatchObject({ place: 4, score: 1, durationMs: 2000, isMine: true });
  });

  test('a go after a blank sheet, which showed the keys, keeps the streak but is not ranked', async () => {
    const { learner, play, ranking } = await setUpDaily();
    await play(learner, []);
    await play(learner, times(10, RIGHT));
    expect(await ranking(learner, 'today')).toEqual({ leaders: [], mine: null });
    expect((await ranking(learner, 'streak')).mine).toMatchObject({ score: 1 });
  });

  test('the rankings mask a name that is a phone number', async () => {
    const { school, learner, play, ranking } = await setUpDaily();
    await play(await school.learner({ name: '13912345678' }));
    for (const by of ['today', 'streak']) {
      expect((await ranking(learner, by)).leaders).toMatchObject([{ name: '139****5678' }]);
    }
  });

  test('it tells nothing of the keys of an exam that the learner is sitting', async () => {
    const { learner, bank, start, idsOf, sitExam, today, ranking } = await setUpDaily(
      singleChoices(10),
    );
    const attemptId = await start(learner);
    await sitExam([bank.questionIds[0]]);
    await finish(learner, attemptId, times(10, RIGHT));
    expect((await today(learner)).mine).toMatchObject({ isHandedIn: true, rightCount: null });
    expect(await ranking(learner, 'today')).toEqual({ leaders: [], mine: null });

    server.clock.advance(DAY_MS);
    expect((await idsOf(await start(learner))).sort()).toEqual(bank.questionIds.slice(1));
  });

  test('staff size tomorrow’s set, see who took part, and turn it off', async () => {
    const { school, learner, subjectId, play, today } = await setUpDaily();
    const staff = await school.staff(['exams.manage']);
    const save = (body) => staff.attempt(SETTINGS, { params: { id: subjectId }, body });
    await play(learner, times(4, RIGHT));
    await save({ isOn: true, questionCount: 5, version: 1 });
    expect((await staff.call('GET /api/admin/daily-practice', { query: {} })).items).toMatchObject([
      { id: subjectId, questionCount: 5, todayCount: 1, weekCount: 1, weekAccuracy: 0.4 },
    ]);
    expect((await today(learner)).questionCount).toBe(10);
    server.clock.advance(15 * HOUR_MS);
    expect((await today(learner)).questionCount).toBe(5);

    const off = { isOn: false, questionCount: 5 };
    const owner = await school.owner();
    const turnOff = (version) =>
      owner.attempt(SETTINGS, { params: { id: subjectId }, body: { ...off, version } });
    expect((await turnOff(1)).status).toBe(409);
    expect((await turnOff(2)).status).toBe(200);
    expect(await today(learner)).toMatchObject({ isOn: false, questionCount: 0 });
    expect((await learner.attempt(BEGIN, { body: { subjectId } })).msg).toBe(
      '这个科目没有开启每日一练',
    );
  });
});

describe('tailored papers', () => {
  const PREVIEW = 'POST /api/consumer-pc/TestPaper/PreviewTailoredPaper';
  const DRAW = 'POST /api/consumer-pc/TestPaper/StartTailoredPaper';
  const POINTS = 'GET /api/consumer-pc/TestPaper/GetTailoringPoints';

  const wishFor = (bank, details = {}) => ({
    body: {
      bankId: bank.id,
      count: 10,
      types: [],
      difficulty: 'any',
      pointIds: [],
      seed: 'seed',
      style: 'practice',
      ...details,
    },
  });

  test('the filters narrow the match, and hidden keys stay out of it', async () => {
    const { learner, bank, sitExam } = await setUp([
      ...singleChoices(2, { difficulty: 5, knowledgePoints: ['难点'] }),
      ...ONE_OF_EACH,
      group(3, { knowledgePoints: ['难点'], difficulty: 1 }),
    ]);
    const { items } = await learner.call(POINTS, { query: { bankId: bank.id, keyword: '难' } });
    expect(items).toMatchObject([{ name: '难点', questionCount: 5, level: 'untried' }]);
    const matchCount = async (details?) =>
      (await learner.call(PREVIEW, wishFor(bank, details))).matchCount;

    expect(await matchCount()).toBe(10);
    expect(await matchCount({ types: ['group', 'judge'] })).toBe(4);
    expect(await matchCount({ difficulty: 'medium' })).toBe(5);
    expect(await matchCount({ pointIds: [items[0].id], difficulty: 'easy' })).toBe(3);

    await sitExam(bank.questionIds.slice(0, 2));
    expect(await learner.attempt(DRAW, wishFor(bank, { difficulty: 'hard' }))).toMatchObject({
      status: 409,
      msg: expect.stringContaining('没有符合条件的题目'),
    });
    const outsider = await (await server.createSchool()).learner();
    expect((await outsider.attempt(DRAW, wishFor(bank))).status).toBe(404);
  });

  test('the paper is the one previewed, and leans towards misses and weak points', async () => {
    const { school, learner, bank, idsOf } = await setUp([
      ...singleChoices(10, { knowledgePoints: ['薄弱'] }),
      ...singleChoices(90, { knowledgePoints: ['其他'] }),
    ]);
    const missed = bank.questionIds.slice(0, 5);
    await finish(learner, await begin(school, learner, missed), times(5, WRONG));
    await server.drainJobs();

    const wish = wishFor(bank, { count: 20, style: 'exam' });
    const preview = await learner.call(PREVIEW, wish);
    const { attemptId, keyRule } = await learner.call(DRAW, wish);
    const ids = await idsOf(attemptId);
    const missCount = ids.filter((id) => missed.includes(id)).length;

    expect(keyRule).toBe('after-hand-in');
    expect(new Set(ids).size).toBe(20);
    expect(preview).toMatchObject({ matchCount: 100, pickedCount: 20, weakPoints: ['薄弱'] });
    expect(preview.reasons[0]).toEqual({ reason: 'missed', count: missCount });
    // An even draw would hold one of the five.
    expect(missCount).toBeGreaterThanOrEqual(2);
  });
});

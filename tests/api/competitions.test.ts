import readExcelFile from 'read-excel-file/node';
import { extendDeadline } from '@server/modules/attempts';
import { createCourse } from '@server/modules/courses';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '../support/api';
import { begin, sheetOf } from '../support/api/attempts';
import { addPaperOf, JOIN, QUIT, schoolWithRound, SIT } from '../support/api/competitions';
import { inboxOf } from '../support/api/notices';
import { editorOf } from '../support/api/regrading';

const LIST = 'GET /api/consumer-pc/DryRunCompetition/GetPageList';
const GET = 'GET /api/consumer-pc/DryRunCompetition/Get';
const ROUNDS = 'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionNodeListByStageId';
const COURSES = 'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionCourseListByStageId';
const ROUND = 'GET /api/consumer-pc/DryRunCompetition/GetGroupBaseInfoByNodeId';
const RANK = 'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionRank';
const REPORT = 'GET /api/consumer-pc/DryRunCompetition/GetAnswerReport';
const QUESTION = 'GET /api/consumer-pc/TestPaper/GetQuestionDetails';
const RESULTS = 'GET /api/admin/competition-rounds/{id}/results';
const PUBLISH = 'POST /api/admin/competitions/{id}/publish';
const TAKE_DOWN = 'POST /api/admin/competitions/{id}/take-down';

const server = setUpServer();

const refusal = (status, words) => ({ status, msg: expect.stringContaining(words) });

async function remindersOf(learner) {
  await server.drainJobs();
  await server.sweep('notices.send-due-reminders');
  return (await inboxOf(learner)).filter(({ pushId }) => pushId === '210-1');
}

describe('browsing', () => {
  test('a competition is upcoming, open from its start and ended at its end', async () => {
    const { school, id, inHours } = await schoolWithRound(server);
    for (const [hours, status] of [
      [0, 'upcoming'],
      [1, 'open'],
      [2, 'ended'],
    ]) {
      server.clock.set(inHours(hours));
      for (const asked of ['upcoming', 'open', 'ended']) {
        const { items } = await school.guest.call(LIST, { query: { status: asked } });
        expect(items).toMatchObject(asked === status ? [{ id, status, roundCount: 1 }] : []);
      }
    }
    expect(await school.guest.call(GET, { query: { id } })).toMatchObject({
      html: '<p>规则</p>',
      stages: [{ name: '初赛', status: 'ended' }],
    });
  });

  test('a draft, and another school’s competition, cannot be read, joined or sat', async () => {
    const draft = await schoolWithRound(server, { isPublished: false });
    const foreign = await schoolWithRound(server);
    const learner = await draft.school.learner();
    server.clock.set(draft.inHours(1));

    expect((await learner.call(LIST)).total).toBe(0);
    for (const { id, stage, round } of [draft, foreign]) {
      const answers = [
        await learner.attempt(GET, { query: { id } }),
        await learner.attempt(ROUNDS, { query: { stageId: stage.id } }),
        await learner.attempt(COURSES, { query: { stageId: stage.id } }),
        await learner.attempt(ROUND, { query: { nodeId: round.id } }),
        await learner.attempt(RANK, { query: { nodeId: round.id } }),
        await learner.attempt(JOIN, { body: { id } }),
        await learner.attempt(SIT, { body: { nodeId: round.id } }),
      ];
      expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 404));
    }
    expect((await draft.owner.attempt(RESULTS, { params: foreign.round })).status).toBe(404);
  });

  test('a stage shows its published courses', async () => {
    const { school, owner, stage } = await schoolWithRound(server);
    const courseIds = await school.run(async () => [
      (await createCourse({ title: '还在准备的课', state: 'draft' })).id,
      (await createCourse({ title: '冲刺课', state: 'published' })).id,
    ]);
    await owner.call('PUT /api/admin/competition-stages/{id}', {
      params: stage,
      body: { name: '初赛', courseIds, version: 1 },
    });
    const courses = await school.guest.call(COURSES, { query: { stageId: stage.id } });
    expect(courses).toMatchObject([{ title: '冲刺课' }]);
  });
});

describe('reminders', () => {
  test('signing up twice counts once and reminds once, half an hour before', async () => {
    const { school, id } = await schoolWithRound(server);
    const [learner, quitter] = [await school.learner(), await school.learner()];
    for (const person of [learner, learner, quitter]) await person.call(JOIN, { body: { id } });
    await quitter.call(QUIT, { body: { id } });
    const details = await learner.call(GET, { query: { id } });
    expect(details).toMatchObject({ isJoined: true, entrantCount: 1 });

    server.clock.advance(29 * MINUTE_MS);
    expect(await remindersOf(learner)).toEqual([]);
    server.clock.advance(MINUTE_MS);
    expect(await remindersOf(learner)).toMatchObject([
      { params: { id }, content: expect.stringContaining('3月1日 10:00 开考') },
    ]);
    await learner.call(JOIN, { body: { id } });
    expect(await remindersOf(learner)).toHaveLength(1);
    expect(await remindersOf(quitter)).toEqual([]);
  });

  test('they follow a round that is moved, added or deleted', async () => {
    const { school, owner, id, inHours, addRound, editRound } = await schoolWithRound(server);
    const learner = await school.learner();
    await learner.call(JOIN, { body: { id } });
    await editRound({ startsAt: inHours(3), endsAt: inHours(9) });
    const later = { startsAt: inHours(4), endsAt: inHours(24 * 60) };
    await addRound({ name: '加赛', ...later });
    const { data: cancelled } = await addRound({ name: '取消的', ...later });
    await server.drainJobs();
    await owner.call('DELETE /api/admin/competition-rounds/{id}', { params: cancelled });

    server.clock.set(inHours(2));
    expect(await remindersOf(learner)).toEqual([]);
    server.clock.set(inHours(4));
    expect((await remindersOf(learner)).map(({ content }) => content).sort()).toEqual([
      expect.stringContaining('“加赛”3月1日 13:00'),
      expect.stringContaining('“第一场”3月1日 12:00'),
    ]);
  });

  test('a take-down stops them, and publishing again brings them back', async () => {
    const { school, owner, id } = await schoolWithRound(server);
    const learner = await school.learner();
    await learner.call(JOIN, { body: { id } });
    await owner.call(TAKE_DOWN, { params: { id } });
    server.clock.advance(45 * MINUTE_MS);
    expect(await remindersOf(learner)).toEqual([]);
    await owner.call(PUBLISH, { params: { id } });
    expect(await remindersOf(learner)).toHaveLength(1);
  });
});

describe('sitting', () => {
  test('a round is sat once, within its window, which caps the deadline', async () => {
    const { school, id, round, inHours, start, sit } = await schoolWithRound(server);
    const [learner, latecomer] = [await school.learner(), await school.learner()];
    const body = { nodeId: round.id };
    expect(await learner.attempt(SIT, { body })).toMatchObject(refusal(409, '10:00 开始'));

    server.clock.set(inHours(1.75));
    const { attemptId } = await start(learner);
    expect((await sheetOf(learner, attemptId)).deadlineAt).toBe(inHours(2));
    expect(await sit(learner, 'BB')).toBe(attemptId);
    expect(await learner.attempt(SIT, { body })).toMatchObject(refusal(409, '只能考一次'));
    expect(await learner.attempt(QUIT, { body: { id } })).toMatchObject(refusal(409, '不能取消'));

    server.clock.set(inHours(2));
    expect(await latecomer.attempt(SIT, { body })).toMatchObject(refusal(409, '结束'));
    expect(await latecomer.attempt(JOIN, { body: { id } })).toMatchObject(refusal(409, '结束'));
  });

  test('a group is chosen first, and is fixed by starting', async () => {
    const made = await schoolWithRound(server, { groups: ['甲组', '乙组'] });
    const { school, owner, id, round, inHours, start } = made;
    const [first, second] = round.groups;
    const learner = await school.learner();
    const choose = (groupId) => learner.attempt(JOIN, { body: { id, groupId } });
    server.clock.set(inHours(1));

    await expect(start(learner)).rejects.toThrow('请先选择分组');
    expect(await choose(round.id)).toMatchObject(refusal(404, '分组不存在'));
    await choose(first.id);
    await choose(second.id);
    const started = await start(learner);
    expect(await choose(first.id)).toMatchObject(refusal(409, '不能再换分组'));
    expect(await learner.call(ROUND, { query: { nodeId: round.id } })).toMatchObject({
      myGroupId: second.id,
      groups: [{ memberCount: 0 }, { memberCount: 1 }],
    });

    await owner.call(TAKE_DOWN, { params: { id } });
    expect(await start(learner)).toEqual(started);
  });

  test('no key, score or rank shows to anyone until the grace period ends', async () => {
    const { school, bank, round, inHours, sit } = await schoolWithRound(server);
    const [learner, outsider] = [await school.learner(), await school.learner()];
    const question = { query: { id: bank.questionIds[0] } };
    expect((await outsider.attempt(QUESTION, question)).status).toBe(403);

    server.clock.set(inHours(1));
    const attemptId = await sit(learner, 'BBBA');
    const practiceId = await begin(school, outsider, bank.questionIds, { keyRule: 'each-answer' });
    async function whatShows() {
      const query = { id: attemptId };
      const general = await learner.call('GET /api/consumer-pc/TestPaper/GetAttemptReport', {
        query,
      });
      return [
        (await sheetOf(learner, attemptId)).items[0].key !== null,
        (await sheetOf(outsider, practiceId)).items[0].key !== null,
        (await learner.call(REPORT, { query })).result !== null,
        general.score !== null,
        (await outsider.attempt(QUESTION, question)).status === 200,
        (await outsider.attempt(RANK, { query: { nodeId: round.id } })).status === 200,
      ];
    }

    server.clock.advance(HOUR_MS + 5 * MINUTE_MS - 1);
    expect(await whatShows()).toEqual(Array(6).fill(false));
    server.clock.advance(1);
    expect(await whatShows()).toEqual(Array(6).fill(true));
  });

  test('an export of my data tells no score before the results', async () => {
    const { school, inHours, sit } = await schoolWithRound(server);
    const learner = await school.learner();
    server.clock.set(inHours(1));
    await sit(learner, 'BBBA');
    async function exported() {
      const { url } = await learner.call('POST /api/consumer-uc/User/ExportMyData');
      const sheets = await readExcelFile((await server.app.inject({ url })).rawPayload);
      const [headings, row] = sheets.find(({ sheet }) => sheet === '答题记录').data;
      return ['答对', '得分'].map((heading) => row[headings.indexOf(heading)]);
    }

    expect(await exported()).toEqual([null, null]);
    server.clock.set(inHours(3));
    expect(await exported()).toEqual([3, 30]);
  });

  test('a corrected key tells no score before the results', async () => {
    const { school, owner, bank, inHours, sit } = await schoolWithRound(server);
    const learner = await school.learner();
    server.clock.set(inHours(1));
    await sit(learner, 'BBBA');
    async function noticesAfter(answer) {
      await editorOf(owner).save(bank.questionIds[3], { answer });
      await server.drainJobs();
      return (await inboxOf(learner)).filter(({ pushId }) => pushId === '211-1');
    }

    expect(await noticesAfter('A')).toEqual([]);
    server.clock.set(inHours(3));
    expect(await noticesAfter('B')).toMatchObject([
      { content: expect.stringContaining('由 40 分调整为 30 分') },
    ]);
  });

  test('results wait for somebody with extra time', async () => {
    const { school, round, inHours, start, sit } = await schoolWithRound(server);
    const [quick, slow] = [await school.learner(), await school.learner()];
    server.clock.set(inHours(1.75));
    const quickId = await sit(quick, 'BBBB');
    const { attemptId } = await start(slow);
    await school.run(() => extendDeadline(attemptId, HOUR_MS));

    server.clock.set(inHours(2.5));
    expect((await sheetOf(quick, quickId)).items[0].key).toBeNull();
    expect((await quick.call(REPORT, { query: { id: quickId } })).result).toBeNull();
    server.clock.set(inHours(3.5));
    await server.sweep('attempts.hand-in-overdue');
    expect((await quick.call(RANK, { query: { nodeId: round.id } })).total).toBe(2);
  });

  test('the ranking and the report give my place overall and in my group', async () => {
    const made = await schoolWithRound(server, { groups: ['甲组', '乙组'] });
    const { school, owner, id, round, inHours, sit } = made;
    server.clock.set(inHours(1));
    async function enter(name, group, letters) {
      const learner = await school.learner({ name });
      await learner.call(JOIN, { body: { id, groupId: round.groups[group].id } });
      return { ...learner, attemptId: await sit(learner, letters) };
    }
    const best = await enter('满分', 0, 'BBBB');
    const me = await enter('居中', 1, 'BBBA');
    await enter('落后', 1, 'BAAA');
    server.clock.set(inHours(3));

    const groupId = round.groups[1].id;
    expect(await me.call(RANK, { query: { nodeId: round.id, PageSize: 1 } })).toMatchObject({
      total: 3,
      items: [{ name: '满分', score: 40 }],
      mine: { place: 2 },
    });
    expect(await me.call(RANK, { query: { nodeId: round.id, groupId } })).toMatchObject({
      items: [{ name: '居中', place: 1 }, { name: '落后' }],
    });
    const report = { query: { id: me.attemptId } };
    expect((await me.call(REPORT, report)).result).toMatchObject({
      score: 30,
      overall: { place: 2, total: 3, beatenPercent: 50 },
      inGroup: { place: 1, total: 2 },
      distribution: { count: 3, highest: 40 },
      points: [{ name: '要素', rightCount: 3, count: 4, hasPage: true }],
    });
    expect((await best.attempt(REPORT, report)).status).toBe(404);

    const teacher = await school.staff(['exams.manage']);
    const results = await teacher.call(RESULTS, { params: { id: round.id }, query: { groupId } });
    expect(results.items).toMatchObject([
      {
        name: '居中',
        groupName: '乙组',
        place: 1,
        score: 30,
        phone: expect.stringContaining('****'),
      },
      { name: '落后', place: 2 },
    ]);
    const entrants = await owner.call('GET /api/admin/competitions/{id}/entrants', {
      params: { id },
      query: { keyword: '满分' },
    });
    expect(entrants.items).toMatchObject([{ userId: best.userId, satCount: 1 }]);
    expect((await owner.call('GET /api/admin/competitions')).items).toMatchObject([
      { entrantCount: 3, roundCount: 1, startsAt: inHours(1) },
    ]);
  });
});

describe('editing', () => {
  test('a page can link to a competition, if it exists', async () => {
    const { owner, id, round } = await schoolWithRound(server);
    const home = await owner.call('GET /api/admin/designs/{id}', { params: { id: 'home' } });
    function linkTo(objectId) {
      const jump = { objectType: 21, objectId };
      const components = [{ type: 'countdown', title: '大赛', day: '2027-06-01', jump }];
      return owner.attempt('POST /api/admin/designs/{id}/publish', {
        params: { id: home.id },
        body: { draft: { kind: 'page', name: '首页', components }, version: home.version },
      });
    }
    expect(await linkTo(round.id)).toMatchObject(refusal(400, '大赛已不存在'));
    expect((await linkTo(id)).status).toBe(200);
  });

  test('a round that makes no sense is refused at its field', async () => {
    const { school, bank, inHours, addRound } = await schoolWithRound(server);
    const onSale = await addPaperOf(school, bank.questionIds, { state: 'published' });
    const empty = await addPaperOf(school, [], { sections: [] });
    for (const [field, changes] of [
      ['endsAt', { endsAt: inHours(1) }],
      ['endsAt', { startsAt: inHours(-2), endsAt: inHours(-1) }],
      ['paperId', { paperId: onSale.id }],
      ['paperId', { paperId: empty.id }],
      ['groups.1.name', { groups: [{ name: '甲' }, { name: '甲' }] }],
    ]) {
      expect(Object.keys((await addRound(changes)).data.fields)).toEqual([field]);
    }
  });

  test('a round that has been sat can only be renamed or made longer', async () => {
    const made = await schoolWithRound(server, { groups: ['甲组'] });
    const { school, owner, bank, id, round, inHours, editRound, sit } = made;
    const learner = await school.learner();
    server.clock.set(inHours(1));
    await learner.call(JOIN, { body: { id, groupId: round.groups[0].id } });
    const attemptId = await sit(learner, 'B');

    const paperId = (await addPaperOf(school, bank.questionIds)).id;
    const unfair = [
      { paperId },
      { startsAt: inHours(0) },
      { endsAt: inHours(1.5) },
      { groups: [] },
    ];
    for (const changes of unfair) {
      expect(await editRound(changes)).toMatchObject(refusal(400, '已经有学员参考'));
    }
    expect((await editRound({ name: '加长场', endsAt: inHours(3) })).status).toBe(200);
    expect((await editRound({ version: 1 })).data.reason).toBe('edit-conflict');
    expect((await sheetOf(learner, attemptId)).keysAt).toBe('2027-03-01T04:05:00.000Z');

    server.clock.set(inHours(3));
    expect(await editRound({ endsAt: inHours(4) })).toMatchObject(refusal(400, '不能再延长'));
    await owner.call(TAKE_DOWN, { params: { id } });
    for (const [call, params] of [
      ['DELETE /api/admin/competition-rounds/{id}', round],
      ['DELETE /api/admin/competitions/{id}', { id }],
    ]) {
      expect(await owner.attempt(call, { params })).toMatchObject(refusal(409, '已经有学员参考'));
    }
  });

  test('once sat, a round gets no first groups and its paper serves no new round', async () => {
    const { school, inHours, addRound, editRound, sit } = await schoolWithRound(server);
    server.clock.set(inHours(1));
    await sit(await school.learner(), 'B');
    expect(await editRound({ groups: [{ name: '甲组' }] })).toMatchObject(refusal(400, '分组'));
    expect(await addRound()).toMatchObject(refusal(400, '已经有学员做过'));
  });

  test('a round’s paper cannot be deleted, and a published competition keeps a round', async () => {
    const { owner, paper, id, round, stage } = await schoolWithRound(server);
    const deletePaper = () => owner.attempt('DELETE /api/admin/papers/{id}', { params: paper });
    const deleteRound = () =>
      owner.attempt('DELETE /api/admin/competition-rounds/{id}', { params: round });
    expect(await deletePaper()).toMatchObject(refusal(409, '模考大赛'));
    expect(await deleteRound()).toMatchObject(refusal(409, '唯一的场次'));

    await owner.call(TAKE_DOWN, { params: { id } });
    await deleteRound();
    expect(await owner.attempt(PUBLISH, { params: { id } })).toMatchObject(refusal(409, '场次'));
    expect((await deletePaper()).status).toBe(200);
    await owner.call('DELETE /api/admin/competition-stages/{id}', { params: stage });
    await owner.call('PUT /api/admin/competitions/{id}', {
      params: { id },
      body: { title: '改期的大赛', summary: '', html: '', version: 1 },
    });
    expect((await owner.call('GET /api/admin/competitions')).items).toMatchObject([
      { title: '改期的大赛', roundCount: 0, startsAt: null },
    ]);
    await owner.call('DELETE /api/admin/competitions/{id}', { params: { id } });
    expect((await owner.call('GET /api/admin/competitions')).total).toBe(0);
  });
});

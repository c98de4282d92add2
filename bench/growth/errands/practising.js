/** Gives one answer and hands in. */
async function sit(act, { attemptId }, response = { kind: 'choice', letters: 'A' }, position = 0) {
  const sheet = await act('ResumeAttempt', { attemptId, deviceId: 'the-bench-phone' });
  const stamp = { epoch: sheet.epoch, sequence: 1 };
  const answer = { position, response, isFlagged: false, isConfirmed: true, spentMs: 9000 };
  await act('SyncAnswers', { attemptId, answers: [{ ...answer, ...stamp }] });
  await act('TestPaper/Submit', { attemptId, answers: [] });
  return attemptId;
}

const firstQuestion = async ({ firstRow }, { bank }) =>
  (
    await firstRow(
      `select id from questions where bank_id = $1 and type = 'single' and group_id is null order by id`,
      [bank.id],
    )
  ).id;

async function practise({ act }, { bank, point }) {
  const subjectId = bank.subject_id;
  await act('ConserveUsersKnowledgeSystemRelation', {
    subjectIds: [subjectId],
    currentId: subjectId,
  });
  await sit(act, await act('StartPractice', { scopeId: bank.id, mode: 'redo' }));
  await act('DailyPractice/Start', { subjectId });
  await act('SetGrasp', { pointId: point.id, grasp: 'unsure' });
  await act('StartDrill', { pointId: point.id });
  const wish = { bankId: bank.id, count: 10, types: ['single'], difficulty: 'any', pointIds: [] };
  await act('PreviewTailoredPaper', { ...wish, seed: 'bench' });
  await act('StartTailoredPaper', { ...wish, seed: 'bench', style: 'practice' });
}

async function sitPapers({ act, origin }, { paper, lockedPaper, selfMarkedPaper }) {
  const attemptId = await sit(act, await act('StartPaper', { paperId: paper.id }));
  const card = await act('ShareScoreCard', { attemptId });
  await act('GetScoreCardCode', { ...card, origin });
  await act('WithdrawScoreCard', card);
  await act('CheckPaperPassword', { paperId: lockedPaper.id, password: 'qihang' });

  const essay = { kind: 'essay', text: '因材施教', photoIds: [] };
  const written = await sit(
    act,
    await act('StartPaper', { paperId: selfMarkedPaper.id }),
    essay,
    3,
  );
  const { essays } = await act('GetEssays', { id: written });
  const marks = essays.map(({ position, stamp }) => ({ position, stamp, score: 1, comment: '' }));
  await act('MarkEssays', { attemptId: written, marks });
}

async function compete({ friend: { act } }, { competition, competitionGroup, round }) {
  const { id } = competition;
  await act('JoinDryRunCompetition', { id });
  await act('QuitDryRunCompetition', { id });
  await act('JoinDryRunCompetition', { id, groupId: competitionGroup.id });
  for (const list of ['Node', 'Course']) {
    await act(`GetDryRunCompetition${list}ListByStageId`, { stageId: round.stage_id });
  }
  await sit(act, await act('DryRunCompetitionJoinAnswerRecord', { nodeId: round.id }));
}

async function revise(visit, demo) {
  const { act, userId, firstRow } = visit;
  const subjectId = demo.bank.subject_id;
  const questionId = await firstQuestion(visit, demo);
  await act('SetExamDay', { subjectId, day: `${new Date().getFullYear() + 1}-05-20` });
  await firstRow('update question_memories set due_on = current_date - 1 where user_id = $1', [
    userId,
  ]);
  await act('StartReview', { subjectId });
  await act('SetLeaveRule', { leaveAfter: 2 });
  await act('TestQuestionsWrongs/Redo', { list: 'wrong' });
  await act('TestQuestionsWrongs/Export', { list: 'wrong' });
  await act('TestQuestionsWrongs/Remove', { questionId });
  await act('CreatePredictedPaper', { questionIds: [questionId] });
}

async function annotateQuestion(visit, demo) {
  const { act } = visit;
  const about = { questionId: await firstQuestion(visit, demo) };
  await act('TestQuestionsCollect/SetState', { ...about, isCollected: true });
  await act('TestQuestionsNotes/Save', { ...about, text: '注意方向', isPublic: true });
  await act('TestQuestionsNotes/Delete', about);
  const request = await act('TestQuestionsAnswering/Create', { ...about, text: '为什么选这个？' });
  await act('TestQuestionsAnswering/Delete', request);
  await act('TestQuestionsErrorCorrection/Create', {
    ...about,
    kind: 'key',
    description: '答案有误',
  });
}

async function markAsTeacher({ asGuest, as }) {
  const teacher = { userName: '13800000002', password: 'demo1234' };
  await as(await asGuest('RegisterAndLoginByUserNameAndPassword', teacher))('TakeAttemptToMark');
}

module.exports = [practise, sitPapers, markAsTeacher, compete, revise, annotateQuestion];

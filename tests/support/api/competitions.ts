import { createPaper } from '@server/modules/papers';
import { HOUR_MS } from '@server/runtime/time';
import { choice, finish, singleChoices, stockBank } from './attempts';

export const JOIN = 'POST /api/consumer-pc/DryRunCompetition/JoinDryRunCompetition';
export const QUIT = 'POST /api/consumer-pc/DryRunCompetition/QuitDryRunCompetition';
export const SIT = 'POST /api/consumer-pc/DryRunCompetition/DryRunCompetitionJoinAnswerRecord';

export const addPaperOf = (school, questionIds, details = {}) =>
  school.run(() =>
    createPaper({
      title: '大赛用卷',
      type: 'mock',
      durationMinutes: 30,
      graceMinutes: 5,
      sections: [
        { name: '单选', items: questionIds.map((questionId) => ({ questionId, marks: 10 })) },
      ],
      ...details,
    }),
  );

/**
 * A published competition in a new school. Its one round, of four questions whose key is B, opens
 * in an hour and ends an hour later.
 */
export async function schoolWithRound(server, options = {}) {
  const { groups = [], isPublished = true, paper: paperDetails } = options;
  const school = await server.createSchool();
  const owner = await school.owner();
  const bank = await stockBank(school, singleChoices(4, { knowledgePoints: ['要素'] }));
  const paper = await addPaperOf(school, bank.questionIds, paperDetails);
  const startMs = server.clock.now().getTime();
  const inHours = (hours) => new Date(startMs + hours * HOUR_MS).toISOString();

  const { id } = await owner.call('POST /api/admin/competitions', {
    body: { title: '春季大赛', summary: '', html: '<p>规则<script>1</script></p>' },
  });
  const stage = await owner.call('POST /api/admin/competitions/{id}/stages', {
    params: { id },
    body: { name: '初赛', courseIds: [] },
  });
  const draft = { name: '第一场', paperId: paper.id, startsAt: inHours(1), endsAt: inHours(2) };
  /** Gives the whole envelope, as `editRound` does. */
  const addRound = (changes = {}) =>
    owner.attempt('POST /api/admin/competition-stages/{id}/rounds', {
      params: stage,
      body: { ...draft, groups: groups.map((name) => ({ name })), ...changes },
    });
  await addRound();
  if (isPublished)
    await owner.call('POST /api/admin/competitions/{id}/publish', { params: { id } });

  const readRound = async () =>
    (await owner.call('GET /api/admin/competitions/{id}', { params: { id } })).stages[0].rounds[0];
  const round = await readRound();
  const start = (learner) => learner.call(SIT, { body: { nodeId: round.id } });

  return {
    ...{ school, owner, bank, paper, id, stage, round, inHours, addRound, readRound, start },
    editRound: async (changes) =>
      owner.attempt('PUT /api/admin/competition-rounds/{id}', {
        params: { id: round.id },
        body: { ...(await readRound()), ...changes },
      }),
    /** Answers with these letters and hands in. Gives the attempt's id. */
    async sit(learner, letters: string) {
      const { attemptId } = await start(learner);
      await finish(learner, attemptId, [...letters].map(choice));
      return attemptId;
    },
  };
}

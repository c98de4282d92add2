import { questionStatistics } from '@server/modules/question-view';
import { CROWD } from '@server/runtime/crowds';
import { setUpServer } from '@tests/support/api';
import { begin, choice, finish, stockBank } from '@tests/support/api/attempts';

const server = setUpServer();

test('a crowd’s figures are stored, and renewed by a job once they are half an hour old', async () => {
  const school = await server.createSchool();
  const [id] = (await stockBank(school)).questionIds;
  const statistics = async () => (await school.run(() => questionStatistics([id]))).get(id);
  async function answer(letter) {
    const learner = await school.learner();
    await finish(learner, await begin(school, learner, [id]), [choice(letter)]);
  }

  for (let count = 0; count < CROWD; count++) await answer('B');
  const counted = await statistics();
  expect(counted).toMatchObject({ answerCount: CROWD, rightShare: 1, averageSpentMs: 1000 });
  await server.drainJobs();

  await answer('A');
  expect(await statistics()).toEqual(counted);
  server.clock.advance(30 * 60_000);
  expect(await statistics()).toEqual(counted);
  await server.drainJobs();
  expect((await statistics()).options.map(({ count }) => count)).toEqual([1, CROWD, 0, 0]);
});

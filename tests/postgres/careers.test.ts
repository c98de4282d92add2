import { setUpServer } from '@tests/support/api';
import { setUpCareers } from '@tests/support/api/careers';

const server = setUpServer();

const atOnce = (work) => Promise.all(Array.from({ length: 6 }, () => work()));

test('applications and uploads made at once stay within their limits', async () => {
  const { seeker, job } = await setUpCareers(server);
  const answers = await atOnce(() => seeker.apply(job));
  expect(new Set(answers.map(({ data }) => data.id)).size).toBe(1);
  await atOnce(() => seeker.attach());
  expect((await seeker.resume()).attachments).toHaveLength(3);
});

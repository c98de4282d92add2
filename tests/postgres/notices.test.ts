import { scheduleReminder } from '@server/modules/notices';
import { sendBatchJob } from '@server/modules/notices/broadcasts';
import { setUpServer } from '@tests/support/api';
import { inboxOf, reminderFor, TEXT } from '@tests/support/api/notices';

const server = setUpServer();

const fourAtOnce = (work) => Promise.all(Array.from({ length: 4 }, work));

test('sweeps that run at once send each reminder once', async () => {
  const school = await server.createSchool();
  const learner = await school.learner();
  await school.run(async () => {
    for (let index = 0; index < 70; index++) {
      await scheduleReminder(reminderFor(learner, server.clock.now(), `live:${index}`));
    }
  });
  await fourAtOnce(() => server.sweep('notices.send-due-reminders'));
  expect(await inboxOf(learner, { PageSize: 100 })).toHaveLength(70);
});

test('a batch that several workers take at once reaches each person once', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const { id } = await owner.call('POST /api/admin/notices', {
    body: { audience: 'all', ...TEXT },
  });
  await fourAtOnce(() => school.inSteps(() => sendBatchJob.run({ broadcastId: id })));
  expect(await inboxOf(owner)).toHaveLength(1);
});

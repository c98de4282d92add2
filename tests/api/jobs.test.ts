import { readSchoolSettings, updateSchoolSettings } from '@server/modules/schools';
import {
  afterCommit,
  currentSchool,
  transaction,
  withRuntime,
  withSchool,
} from '@server/runtime/context';
import { defineEvent, defineJob, listenTo } from '@server/runtime/jobs/define';
import { drainJobs, releaseAbandonedJobs, runSweep } from '@server/runtime/jobs/worker';
import { setUpServer } from '@tests/support/api';

const server = setUpServer({ LOG_LEVEL: 'silent' });

const renamed = defineEvent('company.renamed');
const listener = listenTo(renamed, 'test.rename', updateSchoolSettings);

let school;
beforeEach(async () => {
  school = await server.createSchool();
  await server.drainJobs();
});

const inRuntime = (work) =>
  withRuntime({ ...server.runtime, listeners: new Map([[renamed.name, [listener.name]]]) }, work);
const inTransaction = (work) => inRuntime(() => withSchool(school, () => transaction(work)));
const companyName = async () => (await school.run(readSchoolSettings)).companyName;

test('a listener runs after the commit, as the school that published', async () => {
  await inTransaction(async () => renamed.publish({ companyName: '新名字' }));
  expect(await companyName()).toBe('');
  expect(await inRuntime(() => drainJobs([listener]))).toEqual([]);
  expect(await companyName()).toBe('新名字');
});

test('a transaction that fails publishes nothing and runs no after-commit action', async () => {
  const action = jest.fn();
  const failing = inTransaction(async () => {
    renamed.publish({ companyName: '新名字' });
    afterCommit(action);
    throw new Error('refused');
  });
  await expect(failing).rejects.toThrow('refused');
  await inRuntime(() => drainJobs([listener]));
  expect(await companyName()).toBe('');
  expect(action).not.toHaveBeenCalled();
});

test('a failed job is kept and run again, without holding up the others', async () => {
  const run = jest.fn().mockRejectedValueOnce(new Error('timed out')).mockResolvedValue(undefined);
  const flaky = defineJob('test.flaky', run);
  await inTransaction(async () => {
    flaky.enqueue({ attempt: 'same' });
    renamed.publish({ companyName: '照常' });
  });

  expect(await inRuntime(() => drainJobs([flaky, listener]))).toEqual([new Error('timed out')]);
  expect(await companyName()).toBe('照常');

  // The queue's back-off reads the database's own clock.
  await server.runtime.database.query(
    "update pgboss.job set start_after = now() - interval '1 second'",
  );
  expect(await inRuntime(() => drainJobs([flaky]))).toEqual([]);
  expect(run.mock.calls).toEqual([[{ attempt: 'same' }], [{ attempt: 'same' }]]);
});

test('a worker that loses the database in a batch goes on with it when it is back', async () => {
  const lost = new Error('Connection terminated unexpectedly');
  const run = jest.fn().mockRejectedValueOnce(lost).mockResolvedValue(undefined);
  const job = defineJob('test.batch', run);
  await inTransaction(async () => [1, 2].forEach((number) => job.enqueue({ number })));
  const fail = jest.spyOn(server.runtime.queue, 'fail').mockRejectedValueOnce(lost);
  await inRuntime(() => drainJobs([job], new AbortController().signal));
  expect([run.mock.calls.length, fail.mock.calls.length]).toEqual([2, 2]);
  fail.mockRestore();
  await server.runtime.database.query(`delete from pgboss.job where state = 'retry'`);
});

test('a job whose last try runs out of time raises an alert, and is listed with that cause', async () => {
  const { database, queue, alerts } = server.runtime;
  await inTransaction(async () => defineJob('test.slow', jest.fn()).enqueue({}));
  await queue.take();
  await database.query(`update pgboss.job set retry_limit = 0, started_on = now() - interval '1 hour'
    where state = 'active'`);
  const raise = jest.spyOn(alerts, 'raise');
  await inRuntime(releaseAbandonedJobs);
  expect(raise).toHaveBeenCalledWith('job', expect.stringContaining('超时'));
  expect((await (await school.owner()).call('GET /api/admin/failed-jobs')).items).toMatchObject([
    { name: 'test.slow', message: expect.stringContaining('timeout') },
  ]);
});

test('a sweep reaches the later schools when an earlier one fails', async () => {
  const later = await server.createSchool();
  const reached = [];
  const run = async () => {
    if (currentSchool().id === school.id) throw new Error('broken');
    reached.push(currentSchool().slug);
  };
  const failures = await inRuntime(() => runSweep({ name: 'test', everyMs: 1, run }));
  expect(failures).toEqual([new Error('broken')]);
  expect(reached).toContain(later.slug);
});

test('a job that has used up its tries is shown to its own school, whose staff can retry it', async () => {
  const run = jest
    .fn()
    .mockRejectedValueOnce(new Error('微信没有答复'))
    .mockResolvedValue(undefined);
  const job = defineJob('test.report', run);
  await inTransaction(async () => job.enqueue({}));
  await server.runtime.database.query(
    `update pgboss.job set retry_limit = 0 where state = 'created'`,
  );
  await inRuntime(() => drainJobs([job]));

  const [owner, outsider] = [await school.owner(), await (await server.createSchool()).owner()];
  await server.drainJobs();
  const { items } = await owner.call('GET /api/admin/failed-jobs');
  expect(items).toMatchObject([{ name: 'test.report', message: '微信没有答复' }]);
  const retry = (staff) =>
    staff.attempt('POST /api/admin/failed-jobs/{id}/retry', { params: items[0] });
  expect((await outsider.call('GET /api/admin/failed-jobs')).total).toBe(0);
  expect((await retry(outsider)).status).toBe(404);

  await retry(owner);
  await inRuntime(() => drainJobs([job]));
  expect(run).toHaveBeenCalledTimes(2);
  expect((await owner.call('GET /api/admin/failed-jobs')).total).toBe(0);
});

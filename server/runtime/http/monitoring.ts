import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import type { Runtime } from '../context';
import { unauthorized } from '../errors';
import { sameText } from '../secrets';

const WELL = { status: 200, msg: '正常', data: null };
const SECONDS_BUCKETS = [0.005, 0.025, 0.1, 0.5, 2, 10];

async function collectMetrics(app: FastifyInstance, runtime: Runtime): Promise<Registry> {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const durations = new Histogram({
    name: 'wangxiao_request_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS_BUCKETS,
    registers,
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    durations.observe(
      { method, route: routeOptions.url ?? 'unknown', status: statusCode },
      elapsedTime / 1000,
    );
    done();
  });

  const gauge = (name: string, help: string, read: () => number | Promise<number>): unknown =>
    new Gauge({
      name: `wangxiao_${name}`,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  // The rest of the metrics matter most when the database is away.
  const countJobs = (state: 'waiting' | 'failed') => (): Promise<number> =>
    runtime.queue.count(state).catch(() => NaN);
  gauge(
    'waiting_transactions',
    'Transactions that wait for a connection',
    () => runtime.backlog.size,
  );
  gauge('free_disk_megabytes', 'Room in DATA_DIR', () => runtime.disk.freeMegabytes);
  gauge('waiting_jobs', 'Jobs that have yet to run, on all instances', countJobs('waiting'));
  gauge('failed_jobs', 'Jobs that have used up their tries, on all instances', countJobs('failed'));
  return registry;
}

/** Call it before the routes are registered, so that they are timed. */
export async function serveMonitoring(app: FastifyInstance, runtime: Runtime): Promise<void> {
  const { config, database, backlog, disk } = runtime;
  if (config.metricsToken) {
    const registry = await collectMetrics(app, runtime);
    app.get('/metrics', async ({ headers }, reply) => {
      if (!sameText(headers.authorization ?? '', `Bearer ${config.metricsToken}`))
        throw unauthorized('缺少访问凭证');
      return reply.type(registry.contentType).send(await registry.metrics());
    });
  }

  app.get('/healthz', async (_request, reply) => {
    await database.query('select 1');
    return reply.header('cache-control', 'no-store').send(WELL);
  });

  // Once the server has begun to stop, Fastify itself answers 503.
  app.get('/readyz', async (_request, reply) => {
    backlog.assertHasRoom();
    disk.assertHasRoom();
    await database.query('select 1');
    return reply.header('cache-control', 'no-store').send(WELL);
  });
}

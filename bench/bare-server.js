// The baselines: Fastify with nothing of ours. Its settings say which parts it opens.

const fs = require('node:fs');
const Fastify = require('fastify');

const { PORT, BODIES, DATABASE_URL, SCHOOL_ID, EMBEDDED } = process.env;

const UPSERT = `
  insert into attempt_items (attempt_id, position, question_id, version_id, key_version_id, section, marks, letters, sequence)
  values ($1, $2, $1, $1, $1, '', 1, $3, $4)
  on conflict (school_id, attempt_id, position) do update set letters = $3, sequence = $4`;

function serveBodies(app) {
  for (const [index, text] of JSON.parse(fs.readFileSync(BODIES, 'utf8')).entries()) {
    const body = Buffer.from(text);
    app.get(`/${index}`, (_request, reply) => reply.type('application/json').send(body));
  }
}

function serveUpsert(app) {
  const pool = new (require('pg').Pool)({ connectionString: DATABASE_URL });
  app.post('/answer', async ({ body: { attemptId, answers } }) => {
    const [{ position, response, sequence }] = answers;
    const client = await pool.connect();
    try {
      await client.query('begin');
      await client.query(
        `select set_config('role', 'wangxiao_tenant', true), set_config('app.school_id', $1, true)`,
        [SCHOOL_ID],
      );
      await client.query(UPSERT, [attemptId, position, response.letters, sequence]);
      await client.query('commit');
    } finally {
      client.release();
    }
    return { status: 200 };
  });
}

async function main() {
  const app = Fastify();
  if (BODIES) serveBodies(app);
  if (DATABASE_URL) serveUpsert(app);
  if (EMBEDDED)
    await (await require('@electric-sql/pglite').PGlite.create(EMBEDDED)).query('select 1');
  await app.listen({ host: '127.0.0.1', port: Number(PORT) });
  process.stdout.write('The bare server is serving\n');
}

void main();

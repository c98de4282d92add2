const { execFile } = require('node:child_process');
const fs = require('node:fs');
const { promisify } = require('node:util');
const { call, fetchToken } = require('./client');
const { gatherCrowd } = require('./crowd');
const { PAPER } = require('./exam-day/candidate');
const { publishPaper, writeExam } = require('./exam-day/paper');
const { growSchool } = require('./generated-school');
const { median, verdict } = require('./report');
const { startBareServer } = require('./stack/bare');
const { startDemoSchool } = require('./stack/demo');
const { withScratch } = require('./stack/scratch');

const ROUNDS = 3;
const CANDIDATES = 500;

/** Requests a second. @param {string[]} args */
async function wrk(args) {
  const { stdout } = await promisify(execFile)('wrk', ['-t1', '-c32', '-d3s', ...args]);
  if (stdout.includes('Non-2xx')) throw new Error(`Some requests were refused:\n${stdout}`);
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)[1]);
}

/** Takes turns, after a round that warms both up. */
async function compare(label, target, ourArgs, bareArgs) {
  const [ours, bare] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await wrk(ourArgs(round)));
    bare.push(await wrk(bareArgs(round)));
  }
  const [ourRate, bareRate] = [median(ours.slice(1)), median(bare.slice(1))];
  const share = (100 * ourRate) / bareRate;
  verdict(
    share >= target,
    `${label}: ${ourRate.toFixed(0)} a second, ${share.toFixed(0)}% of the bare ${bareRate.toFixed(0)} (${target}%)`,
  );
}

async function compareGuestCalls(scratch, { origin }) {
  const token = await fetchToken(origin);
  const list = '/api/consumer-pc/Curriculum/list';
  const [course] = (await call(origin, `GET ${list}`, { token })).items;
  const paths = {
    home: '/api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponent',
    'course list': list,
    'course details': `/api/consumer-pc/Curriculum/courseinfo?id=${course.id}`,
  };
  const read = async (path) =>
    (await fetch(origin + path, { headers: { authorization: token } })).text();
  fs.writeFileSync(
    scratch.path('bodies.json'),
    JSON.stringify(await Promise.all(Object.values(paths).map(read))),
  );
  const bare = await startBareServer(scratch, { BODIES: scratch.path('bodies.json') });

  const asGuest = (url) => () => ['-H', `Authorization: ${token}`, url];
  for (const [index, [label, path]] of Object.entries(paths).entries()) {
    await compare(label, 30, asGuest(origin + path), asGuest(`${bare.origin}/${index}`));
  }
}

async function compareSaving(scratch, school) {
  const { origin, postgres } = school;
  const asOwner = await school.logInAs('13800000009');
  const paperId = await publishPaper(asOwner, await writeExam(asOwner, 20));
  const lines = [];
  for (const { token } of await gatherCrowd(school, CANDIDATES)) {
    const { attemptId } = await call(origin, `POST ${PAPER}/StartPaper`, {
      token,
      body: { paperId },
    });
    const response = { kind: 'choice', letters: 'LETTER' };
    const answer = { position: lines.length % 20, epoch: 0, sequence: 'SEQUENCE', response };
    const answers = [{ ...answer, isFlagged: false, isConfirmed: false, spentMs: 0 }];
    lines.push(`${token}\t${JSON.stringify({ attemptId, answers })}`);
  }
  fs.writeFileSync(scratch.path('answers.tsv'), lines.join('\n'));
  const [{ id }] = await postgres.query('select id from schools');
  const bare = await startBareServer(scratch, { DATABASE_URL: postgres.url, SCHOOL_ID: id });

  // Each run's stamps are newer than all before it, or our route would rightly ignore them.
  let runCount = 0;
  const saving = (url) => () => [
    '-s',
    require.resolve('./wrk.lua'),
    url,
    '--',
    scratch.path('answers.tsv'),
    String(++runCount * 10_000),
  ];
  await compare(
    'saving answers',
    70,
    saving(`${origin}${PAPER}/SyncAnswers`),
    saving(`${bare.origin}/answer`),
  );
}

async function reportThroughput() {
  await withScratch(async (scratch) => {
    const school = await startDemoSchool(scratch);
    await growSchool(school.postgres, 1, 10_000);
    await compareGuestCalls(scratch, school);
    await compareSaving(scratch, school);
  });
}

module.exports = { reportThroughput };

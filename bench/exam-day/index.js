const { setTimeout: sleep } = require('node:timers/promises');
const { call } = require('../client');
const { gatherCrowd } = require('../crowd');
const { describeTimes, percentile, print, verdict } = require('../report');
const { startStack } = require('../stack');
const { watchMemory } = require('../stack/memory');
const { withScratch } = require('../stack/scratch');
const { PAPER, sitExam, sleepUntil } = require('./candidate');
const { publishPaper, uploadPicture, writeExam } = require('./paper');

/** Times are in milliseconds from the first start. */
const FULL_SIZE = {
  candidateCount: Number(process.env.BENCH_PEOPLE ?? 5000),
  questionCount: 50,
  answerEveryMs: 10_000,
  startsWithin: 60_000,
  killAt: 75_000,
  reviveAt: 95_000,
  crashAt: 120_000,
  handInFrom: 165_000,
  handInUntil: 225_000,
  closeAt: 240_000,
};

/** One in this many never hands in, and is left to the deadline. */
const FORGETFUL = 50;
/** A fault counts until the calls that it failed have been repeated. */
const AFTERMATH_MS = 15_000;
const RANKING_LIMIT_MS = 60_000;

/** Gives the periods that were disturbed. */
async function causeFaults(stack, at, plan) {
  const periods = [{ from: at(plan.killAt), to: at(plan.killAt) + AFTERMATH_MS }];
  async function crash() {
    const from = Date.now();
    await stack.postgres.crashAndRestart();
    periods.push({ from, to: Date.now() + AFTERMATH_MS, downMs: Date.now() - from });
  }
  const steps = [
    { dueAt: plan.killAt, take: () => stack.instances[0].end() },
    { dueAt: plan.reviveAt, take: stack.reviveFirst },
    { dueAt: plan.crashAt, take: crash },
  ];
  for (const { dueAt, take } of steps.toSorted((one, other) => one.dueAt - other.dueAt)) {
    await sleepUntil(at(dueAt));
    await take();
  }
  return periods;
}

/** Waits until everybody is in it. */
async function awaitRanking({ origin, paperId }, { token }, size, closeAt) {
  await sleepUntil(closeAt);
  for (;;) {
    const ranking = await call(origin, `GET ${PAPER}/GetPaperRanking`, {
      token,
      query: { paperId },
    }).catch(() => undefined);
    const afterMs = Date.now() - closeAt;
    if (ranking?.total === size || afterMs > RANKING_LIMIT_MS) return { ...ranking, afterMs };
    await sleep(250);
  }
}

/** Compares what the database holds with what each phone was told. */
async function audit(postgres, sittings, questions) {
  const rows = await postgres.query(`
    select attempts.id, attempts.score::float, array_agg(letters order by items.position) as letters
    from attempts join attempt_items as items on items.attempt_id = attempts.id group by 1, 2`);
  const stored = new Map(rows.map((row) => [row.id, row]));
  const checked = sittings.map(({ attemptId, acknowledged }) => {
    const { score, letters = [] } = stored.get(attemptId) ?? {};
    const earned = acknowledged.reduce(
      (sum, letter, at) => sum + (letter === 'B' ? questions[at].marks : 0),
      0,
    );
    return {
      earned,
      isRight: score === earned,
      lost: acknowledged.filter((letter, at) => letters[at] !== letter),
    };
  });
  return {
    attemptCount: rows.length,
    answerCount: sittings.flatMap(({ acknowledged }) => acknowledged).length,
    lostCount: checked.flatMap(({ lost }) => lost).length,
    wrongScoreCount: checked.filter(({ isRight }) => !isRight).length,
    bestScore: Math.max(...checked.map(({ earned }) => earned)),
  };
}

/** @type {(stack: import('../stack').Stack, plan: typeof FULL_SIZE) => Promise<any>} */
async function holdExam(stack, plan) {
  const { origin, asOwner, postgres } = stack;
  const questions = await writeExam(asOwner, plan.questionCount);
  const picture = await uploadPicture(asOwner);
  const crowd = await gatherCrowd(stack, plan.candidateCount);

  const beginsAt = Date.now() + 1000;
  const at = (/** @type {number} */ offsetMs) => beginsAt + offsetMs;
  const between = (/** @type {number} */ from, /** @type {number} */ to) =>
    at(from + Math.random() * (to - from));
  const rules = {
    endsAt: new Date(at(plan.closeAt)).toISOString(),
    graceMinutes: 0,
    showsRanking: true,
  };
  const paperId = await publishPaper(asOwner, questions, rules);
  const exam = {
    origin,
    paperId,
    picture,
    answerEveryMs: plan.answerEveryMs,
    waits: [],
    failures: {},
  };
  const planFor = (/** @type {number} */ index) => ({
    startsAt: between(0, plan.startsWithin),
    stopsAt: between(plan.handInFrom, plan.handInUntil),
    handsIn: index % FORGETFUL !== 0,
  });

  const [outcomes, faults, ranking] = await Promise.all([
    Promise.allSettled(crowd.map((person, index) => sitExam(person, planFor(index), exam))),
    causeFaults(stack, at, plan),
    awaitRanking(exam, crowd[0], crowd.length, at(plan.closeAt)),
  ]);
  const sittings = outcomes.flatMap(({ value }) => value ?? []);
  const errors = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  return { ...exam, ...(await audit(postgres, sittings, questions)), errors, faults, ranking };
}

async function reportExamDay() {
  await withScratch(async (scratch) => {
    const stack = await startStack(scratch);
    const describeMemory = watchMemory(stack.pids);
    const day = await holdExam(stack, FULL_SIZE);

    const isCalm = ({ since, until }) =>
      day.faults.every(({ from, to }) => until < from || since > to);
    const timesOf = (waits) => waits.map(({ since, until }) => until - since);
    print(`${FULL_SIZE.candidateCount} candidates, ${FULL_SIZE.questionCount} questions`);
    for (const kind of ['start', 'answer', 'hand-in', 'report']) {
      const waits = day.waits.filter((wait) => wait.kind === kind);
      print(`  ${kind}, outside the faults: ${describeTimes(timesOf(waits.filter(isCalm)))}`);
      print(`  ${kind}, in all: ${describeTimes(timesOf(waits))}`);
    }
    print(
      `  PostgreSQL was away for ${day.faults[1].downMs} ms; repeated calls: ${JSON.stringify(day.failures)}`,
    );
    print(`  peak memory: ${describeMemory()}`);
    const calm = day.waits.filter((wait) => wait.kind === 'answer' && isCalm(wait));
    const p95 = percentile(timesOf(calm), 0.95);
    verdict(
      day.errors.length === 0,
      `candidates who could not finish: ${day.errors.length} ${day.errors[0] ?? ''}`,
    );
    verdict(
      day.lostCount === 0,
      `lost of ${day.answerCount} acknowledged answers: ${day.lostCount}`,
    );
    verdict(day.wrongScoreCount === 0, `wrong scores: ${day.wrongScoreCount}`);
    verdict(p95 <= 2000, `p95 to acknowledge: ${p95.toFixed(0)} ms (2,000)`);
    verdict(
      day.ranking.afterMs <= 30_000,
      `ranking of ${day.ranking.total} after the close: ${day.ranking.afterMs} ms (30,000)`,
    );
  });
}

module.exports = { holdExam, reportExamDay };

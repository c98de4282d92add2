const { setTimeout: sleep } = require('node:timers/promises');
const { call, persist } = require('../client');

const PAPER = '/api/consumer-pc/TestPaper';

const sleepUntil = (/** @type {number} */ time) => sleep(Math.max(0, time - Date.now()));

/**
 * One person's exam, with the app's calls: one at a time, and answers that gather meanwhile go
 * together. A wait is timed from when the person acted, so it includes every retry.
 * @param {{ userId: string, token: string }} person
 * @param {{ startsAt: number, stopsAt: number, handsIn: boolean }} plan
 * @param {any} exam
 */
async function sitExam({ userId, token }, { startsAt, stopsAt, handsIn }, exam) {
  const { origin, paperId, picture, answerEveryMs, waits, failures } = exam;
  const send = (name, parts) => persist(() => call(origin, name, { ...parts, token }), failures);
  const note = (kind, since) => waits.push({ kind, since, until: Date.now() });

  await sleepUntil(startsAt);
  const { attemptId } = await send(`POST ${PAPER}/StartPaper`, { body: { paperId } });
  const { epoch, items } = await send(`POST ${PAPER}/ResumeAttempt`, {
    body: { attemptId, deviceId: userId },
  });
  note('start', startsAt);
  await send(`GET ${picture}`, { query: { width: 384 } });

  const acknowledged = [];
  const firstAt = Date.now() + answerEveryMs * Math.random();
  const dueAt = (position) => firstAt + position * answerEveryMs;
  const isGiven = (position, by) =>
    position < items.length && dueAt(position) <= Math.min(by, stopsAt);
  while (isGiven(acknowledged.length, stopsAt)) {
    await sleepUntil(dueAt(acknowledged.length) + 1);
    const answers = [];
    for (let position = acknowledged.length; isGiven(position, Date.now()); position++) {
      const response = { kind: 'choice', letters: Math.random() < 0.7 ? 'B' : 'A' };
      answers.push({
        position,
        epoch,
        sequence: 1,
        response,
        isFlagged: false,
        isConfirmed: false,
        spentMs: answerEveryMs,
      });
    }
    const { refused } = await send(`POST ${PAPER}/SyncAnswers`, { body: { attemptId, answers } });
    if (refused.length > 0) throw new Error(`An answer was refused: ${refused[0].reason}`);
    for (const { position, response } of answers) {
      acknowledged.push(response.letters);
      note('answer', dueAt(position));
    }
  }

  if (handsIn) {
    await sleepUntil(stopsAt);
    await send(`POST ${PAPER}/Submit`, { body: { attemptId, answers: [], epoch } });
    note('hand-in', stopsAt);
    const openedAt = Date.now();
    await send(`GET ${PAPER}/GetAttemptReport`, { query: { id: attemptId } });
    note('report', openedAt);
  }
  return { attemptId, acknowledged };
}

module.exports = { PAPER, sitExam, sleepUntil };

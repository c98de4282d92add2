const { setTimeout: sleep } = require('node:timers/promises');
const { call, persist } = require('../client');

const PAPER = '/api/consumer-pc/TestPaper';

const sleepUntil = (/** @type {number} */ time) => sleep(Math.max(0, time - Date.now()));

/**
 * One person's exam, with the app's calls: one at a time, and gathering answers for as long as
 * the server asks. A wait is timed from when a call was first due, so it includes every retry.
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

  /** Sends all that has been answered by `since`, and gives the receipt. */
  async function deliver(kind, name, since) {
    await sleepUntil(since);
    const answers = [];
    for (let position = acknowledged.length; isGiven(position, since); position++) {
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
    const receipt = await send(`POST ${PAPER}/${name}`, { body: { attemptId, answers, epoch } });
    if (receipt.refused.length > 0)
      throw new Error(`An answer was refused: ${receipt.refused[0].reason}`);
    acknowledged.push(...answers.map(({ response }) => response.letters));
    note(kind, since);
    return receipt;
  }

  for (let gatheredUntil = 0; isGiven(acknowledged.length, stopsAt);) {
    const sendAt = Math.max(dueAt(acknowledged.length), gatheredUntil);
    if (handsIn && sendAt >= stopsAt) break;
    const { gatherMs = 0 } = await deliver('answer', 'SyncAnswers', sendAt);
    gatheredUntil = Date.now() + gatherMs;
  }

  if (handsIn) {
    await deliver('hand-in', 'Submit', Math.max(stopsAt, Date.now()));
    const openedAt = Date.now();
    await send(`GET ${PAPER}/GetAttemptReport`, { query: { id: attemptId } });
    note('report', openedAt);
  }
  return { attemptId, acknowledged };
}

module.exports = { PAPER, sitExam, sleepUntil };

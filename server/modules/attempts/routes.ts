import { pushToUser } from '@server/modules/hub';
import { route, routeInBatches } from '@server/runtime/http/route';
import { suggestedGatherMs } from './gathering';
import { acceptHandIn, lockCurrent } from './hand-in';
import { standingOf, updateAttempt } from './records';
import { deliverAnswers } from './shared-saving';
import { readSheet } from './sheet';
import { receiveAnswers } from './sync';
import type { Attempt } from './tables';

async function moveToDevice(attempt: Attempt, deviceId: string): Promise<Attempt> {
  if (attempt.state !== 'open' || attempt.deviceId === deviceId) return attempt;
  if (attempt.deviceId) pushToUser(attempt.userId, 'AttemptChanged', { attemptId: attempt.id });
  return updateAttempt(attempt.id, { deviceId, epoch: attempt.epoch + 1 });
}

export const routes = [
  route('POST /api/consumer-pc/TestPaper/ResumeAttempt', async ({ caller, body }) => {
    const attempt = await lockCurrent(body.attemptId, caller.userId);
    return readSheet(await moveToDevice(attempt, body.deviceId));
  }),

  route('GET /api/consumer-pc/TestPaper/GetAttempt', async ({ caller, query }) =>
    readSheet(await lockCurrent(query.id, caller.userId)),
  ),

  routeInBatches('POST /api/consumer-pc/TestPaper/SyncAnswers', async ({ caller, body }) => {
    const { attempt, refused } = await deliverAnswers(caller, body);
    return { ...standingOf(attempt), refused, gatherMs: suggestedGatherMs(attempt) };
  }),

  route('POST /api/consumer-pc/TestPaper/Submit', async ({ caller, body }) => {
    const { attempt, refused } = await receiveAnswers(caller.userId, body);
    // A hand-in made offline must not end an attempt that the learner has since carried on with.
    const isOvertaken = body.epoch !== undefined && body.epoch < attempt.epoch;
    return { ...standingOf(isOvertaken ? attempt : await acceptHandIn(attempt)), refused };
  }),
];

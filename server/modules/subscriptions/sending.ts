import { eq } from 'drizzle-orm';
import { failedFor, PlatformFailure } from '@server/modules/platforms';
import { db, transaction } from '@server/runtime/context';
import { Refusal } from '@server/runtime/errors';
import { defineJob } from '@server/runtime/jobs/define';
import { findOpenId, sendThrough } from './channels';
import { addGrant, forgetGrants } from './grants';
import { waitingMessages } from './tables';
import { clearFailure, noteFailure } from './templates';

const MAX_ATTEMPTS = 5;

type WaitingMessage = typeof waitingMessages.$inferSelect;

/** Taken before it is sent: a crash may lose a message, which the inbox has too, but not repeat it. */
async function takeMessage(id: string): Promise<(WaitingMessage & { openId: string }) | undefined> {
  const [message] = await db()
    .delete(waitingMessages)
    .where(eq(waitingMessages.id, id))
    .returning();
  if (!message) return undefined;
  const openId = await findOpenId(message.userId, message.platform);
  return openId === undefined ? undefined : { ...message, openId };
}

async function settleRefusal(message: WaitingMessage, refusal: Refusal): Promise<'retry' | 'done'> {
  if (failedFor(refusal, 'not-subscribed')) {
    await forgetGrants(message);
    return 'done';
  }
  const failure = refusal instanceof PlatformFailure ? refusal : undefined;
  await noteFailure(message, failure?.remedy ?? refusal.message);
  // It may have gone all the same.
  if (failure?.reason === 'platform-timeout') return 'done';

  const failedAttempts = message.failedAttempts + 1;
  if (failure?.isPassing && failedAttempts < MAX_ATTEMPTS) {
    await db()
      .insert(waitingMessages)
      .values({ ...message, failedAttempts });
    return 'retry';
  }
  // The platform counts only the messages that it delivers.
  await addGrant(message);
  return 'done';
}

export const sendMessageJob = defineJob<{ messageId: string }>(
  'subscriptions.send-message',
  async ({ messageId }) => {
    const message = await transaction(() => takeMessage(messageId));
    if (!message) return;
    try {
      await sendThrough(message.platform, message);
      await transaction(() => clearFailure(message));
    } catch (error) {
      const isSettled =
        error instanceof Refusal &&
        (await transaction(() => settleRefusal(message, error))) === 'done';
      if (!isSettled) throw error;
    }
  },
);

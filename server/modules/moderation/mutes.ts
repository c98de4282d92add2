import { and, eq, gt } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Mute, Upholding } from '@contract/reports';
import { accounts, readOpenAccount } from '@server/modules/accounts';
import { notify } from '@server/modules/notices';
import { db, now } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { DAY_MS, fromNow, schoolDay } from '@server/runtime/time';
import { mutes } from './tables';

/** Why a person may not write in the community now, if they may not. */
export async function muteObjection(userId: string): Promise<string | undefined> {
  const isInForce = and(eq(mutes.userId, userId), gt(mutes.endsAt, now()));
  const [found] = await db().select().from(mutes).where(isInForce);
  return found && `你已被禁言至 ${schoolDay(found.endsAt)}，原因：${found.reason}`;
}

export async function assertNotMuted(userId: string): Promise<void> {
  const objection = await muteObjection(userId);
  if (objection) throw forbidden(objection, { reason: 'muted' });
}

/** Takes the place of any earlier mute. */
export async function mute(userId: string, { reason, muteDays }: Upholding): Promise<void> {
  await readOpenAccount(userId);
  const terms = { reason, endsAt: fromNow(muteDays * DAY_MS) };
  await db()
    .insert(mutes)
    .values({ userId, ...terms })
    .onConflictDoUpdate({ target: [mutes.schoolId, mutes.userId], set: terms });
  const content = `原因：${reason}。这期间不能发动态、评论和聊天，学习和联系客服不受影响。`;
  await notify(userId, '105-4', {}, { title: `你已被禁言 ${muteDays} 天`, content });
}

export async function unmute(userId: string): Promise<void> {
  await db().delete(mutes).where(eq(mutes.userId, userId));
}

export function listMutes(page: PageRequest): Promise<Page<Mute>> {
  const { userId, reason, endsAt } = mutes;
  const matches = db()
    .select({ userId, reason, name: accounts.name, endsAt: asInstant(endsAt) })
    .from(mutes)
    .innerJoin(accounts, eq(accounts.id, userId))
    .where(gt(endsAt, now()))
    .orderBy(endsAt, userId);
  return selectPage(matches.$dynamic(), page);
}

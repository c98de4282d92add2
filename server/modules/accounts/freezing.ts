import { and, eq, isNotNull } from 'drizzle-orm';
import { db, now } from '@server/runtime/context';
import { forbidden } from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import { accounts, logins } from './tables';

export function assertNotFrozen({ frozenAt }: { frozenAt: Date | null }): void {
  if (frozenAt) throw forbidden('账号已冻结，请联系平台客服处理!', { reason: 'account-frozen' });
}

/** The logins stay, so that each device is told why it is refused. */
export async function freezeAccount(userId: string): Promise<void> {
  await db().update(accounts).set({ frozenAt: now() }).where(eq(accounts.id, userId));
  recheckConnections(userId);
}

/** Its devices look logged out by now, so their refresh tokens must not come back to life. */
export async function unfreezeAccount(userId: string): Promise<void> {
  const thawed = await db()
    .update(accounts)
    .set({ frozenAt: null })
    .where(and(eq(accounts.id, userId), isNotNull(accounts.frozenAt)))
    .returning({ id: accounts.id });
  if (thawed.length > 0) await db().delete(logins).where(eq(logins.userId, userId));
}

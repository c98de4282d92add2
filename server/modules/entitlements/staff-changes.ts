import { eq } from 'drizzle-orm';
import type { Extension } from '@contract/entitlements';
import { db, now } from '@server/runtime/context';
import type { SkipReason } from '@server/runtime/http/bulk';
import { addDays, schoolDay } from '@server/runtime/time';
import { changeAccess, markRevoked, type Holder } from './grants';
import { assertNotPast } from './staff-grants';
import { entitlements, type Entitlement } from './tables';
import { endOfLastDay, lastDayBefore } from './validity';

/** One of a holder's entitlements, or without an id their access to the product as a whole. */
interface Target extends Holder {
  entitlementId?: string;
}

const endMsOf = ({ expiresAt }: Entitlement): number =>
  expiresAt?.getTime() ?? Number.MAX_SAFE_INTEGER;

/** Hands `change` the target's unrevoked entitlements, the longest-lasting first. */
async function changeTarget(
  { entitlementId, ...holder }: Target,
  change: (live: [Entitlement, ...Entitlement[]]) => Promise<SkipReason>,
): Promise<SkipReason> {
  let reason: SkipReason = null;
  await changeAccess(holder, async (held) => {
    const targeted = held.filter(({ id }) => entitlementId === undefined || id === entitlementId);
    const [longest, ...others] = targeted
      .filter(({ revokedAt }) => !revokedAt)
      .sort((left, right) => endMsOf(right) - endMsOf(left));
    if (longest) reason = await change([longest, ...others]);
    else reason = targeted.length > 0 ? '已经收回' : '没有开通这门课程';
  });
  return reason;
}

/** Days are added to the last day, or to today once that has passed, so that none is wasted. */
function extendedLastDay(expiresAt: Date, extension: Extension): string {
  if (extension.by === 'date') return extension.lastDay;
  const from = expiresAt > now() ? lastDayBefore(expiresAt) : schoolDay();
  return addDays(from, extension.days);
}

/** The entitlement itself is lengthened, so a refund of its order takes the added time too. */
export function extendAccess(target: Target, extension: Extension): Promise<SkipReason> {
  if (extension.by === 'date') assertNotPast(extension.lastDay, 'extension.lastDay');
  return changeTarget(target, async ([longest]) => {
    if (!longest.expiresAt) return '永久有效，不需要延期';
    const expiresAt = endOfLastDay(extendedLastDay(longest.expiresAt, extension));
    if (expiresAt <= longest.expiresAt)
      return `有效期已到 ${lastDayBefore(longest.expiresAt)}，不会缩短`;
    await db().update(entitlements).set({ expiresAt }).where(eq(entitlements.id, longest.id));
    return null;
  });
}

export function revokeAccess(target: Target): Promise<SkipReason> {
  return changeTarget(target, async (live) => {
    await markRevoked(live);
    return null;
  });
}

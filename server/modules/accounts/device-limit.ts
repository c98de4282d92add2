import { and, desc, eq, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { readSchoolSettings } from '@server/modules/schools';
import { db, now } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { unauthorized } from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import { logins } from './tables';

/** The logins that count as a person's devices. The console's do not. */
export function isDeviceOf(userId: string): SQL | undefined {
  return and(
    eq(logins.userId, userId),
    eq(logins.client, 'wxw'),
    gt(logins.expiresAt, now()),
    isNull(logins.displacedAt),
  );
}

export function assertNotDisplaced({ displacedAt }: { displacedAt: Date | null }): void {
  if (!displacedAt) return;
  throw unauthorized('你的账号已在其他设备登录。如非本人操作，请尽快修改密码。', {
    reason: 'login-displaced',
  });
}

/** Displaces the oldest logins until one more fits. They stay, so that each device is told why. */
export async function makeRoomForDevice(userId: string): Promise<void> {
  const { maxDevices } = await readSchoolSettings();
  if (maxDevices === null) return;

  await lockName(`devices:${userId}`);
  const surplus = db()
    .select({ id: logins.id })
    .from(logins)
    .where(isDeviceOf(userId))
    .orderBy(desc(logins.createdAt), desc(logins.id))
    .offset(maxDevices - 1);
  const displaced = await db()
    .update(logins)
    .set({ displacedAt: now() })
    .where(inArray(logins.id, surplus))
    .returning({ id: logins.id });
  if (displaced.length > 0) recheckConnections(userId);
}

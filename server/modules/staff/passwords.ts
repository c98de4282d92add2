import { setPassword } from '@server/modules/accounts';
import { unlinkAllIdentities } from '@server/modules/identities';

/** Whoever had the old password may have linked their own WeChat, which would go on logging them in. */
export async function replaceStaffPassword(userId: string, passwordHash: string): Promise<void> {
  await setPassword(userId, passwordHash);
  await unlinkAllIdentities(userId);
}

import { v4 as uuidFromBytes } from 'uuid';
import { currentRuntime, currentSchool } from '@server/runtime/context';
import type { Guest } from '@server/runtime/tokens';

/**
 * The guest that a device's secret stands for. Other people may see a guest's id, and the keyed
 * hash means that knowing it, or an account's id, is no way to become its owner.
 */
export function guestFor(secret: string): Guest {
  const digest = currentRuntime().secrets.sign('guest-id', `${currentSchool().id}:${secret}`);
  return { userId: null, guestId: uuidFromBytes({ random: Buffer.from(digest, 'base64url') }) };
}

export function guestName({ guestId }: Guest): string {
  return `访客${guestId.slice(-4).toUpperCase()}`;
}

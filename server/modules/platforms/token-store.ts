import { and, eq, type SQL } from 'drizzle-orm';
import type { PlatformProvider } from '@contract/platform-providers';
import { platformTimeoutMs } from '@server/providers/platform/endpoints';
import type { AccessToken } from '@server/providers/platform/types';
import { currentRuntime, currentSchool, db, now } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { fromNow, MINUTE_MS, SECOND_MS } from '@server/runtime/time';
import { platformTokens } from './tables';

/** Inside the last five minutes, before which WeChat only repeats the token that we hold. */
const RENEW_EARLY_MS = 4 * MINUTE_MS;

/** The place of one token, under one version of a provider's settings. */
export interface TokenSlot {
  name: string;
  provider: PlatformProvider;
  settingsFingerprint: string;
}

export interface Claim {
  /** A token that still works, if there is one. */
  token?: string;
  /** The caller is the one to fetch a new token, and must then call `endFetch`. */
  mustFetch: boolean;
}

const keyPurpose = (): string => `platform-token:${currentSchool().id}`;

const isRowOf = ({ name, settingsFingerprint }: TokenSlot): SQL | undefined =>
  and(eq(platformTokens.name, name), eq(platformTokens.settingsFingerprint, settingsFingerprint));

/** Outlasts a fetch and its one retry. It runs out only when the fetching instance has died. */
export const fetchLeaseMs = (): number => 2 * platformTimeoutMs() + SECOND_MS;

async function readClaim(slot: TokenSlot, refusedToken?: string): Promise<Claim> {
  const [row] = await db().select().from(platformTokens).where(isRowOf(slot));
  const isBeingFetched = Boolean(row?.fetchingUntil && row.fetchingUntil > now());
  if (row?.encryptedToken && row.expiresAt && row.expiresAt > now()) {
    const token = currentRuntime().secrets.decrypt(keyPurpose(), row.encryptedToken);
    const isDue = row.expiresAt <= fromNow(RENEW_EARLY_MS);
    if (token !== refusedToken) return { token, mustFetch: isDue && !isBeingFetched };
  }
  return { mustFetch: !isBeingFetched };
}

/** Of all requests on all instances that find the token missing, old or refused, one must fetch. */
export async function claimToken(slot: TokenSlot, refusedToken?: string): Promise<Claim> {
  const unlocked = await readClaim(slot, refusedToken);
  if (!unlocked.mustFetch) return unlocked;

  await lockName(`platform-token:${slot.name}`);
  const claim = await readClaim(slot, refusedToken);
  if (!claim.mustFetch) return claim;

  const dropped = claim.token ? {} : { encryptedToken: null, expiresAt: null };
  const changes = { ...slot, ...dropped, fetchingUntil: fromNow(fetchLeaseMs()) };
  await db()
    .insert(platformTokens)
    .values(changes)
    .onConflictDoUpdate({ target: [platformTokens.schoolId, platformTokens.name], set: changes });
  return claim;
}

/** Keeps the token, if the fetch got one, and lets others fetch again. */
export async function endFetch(slot: TokenSlot, token?: AccessToken): Promise<void> {
  const kept = token && {
    encryptedToken: currentRuntime().secrets.encrypt(keyPurpose(), token.value),
    expiresAt: fromNow(token.lifetimeSeconds * SECOND_MS),
  };
  await db()
    .update(platformTokens)
    .set({ ...kept, fetchingUntil: null })
    .where(isRowOf(slot));
}

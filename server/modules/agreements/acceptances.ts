import { eq, inArray } from 'drizzle-orm';
import type { AgreementSummary } from '@contract/agreements';
import { db, now } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import { agreementAcceptances, agreements } from './tables';
import { currentLoginAgreements, NOT_FOUND } from './versions';

/** Accepting a version again keeps the time of the first. */
export async function acceptAgreements(userId: string, agreementIds: string[]): Promise<void> {
  const ids = [...new Set(agreementIds)];
  const knownCount = await db().$count(agreements, inArray(agreements.id, ids));
  if (knownCount < ids.length) throw notFound(NOT_FOUND);
  await db()
    .insert(agreementAcceptances)
    .values(ids.map((agreementId) => ({ userId, agreementId, acceptedAt: now() })))
    .onConflictDoNothing();
}

/** A first version is no change: the login form asks for it. */
export async function unacceptedChanges(userId: string): Promise<AgreementSummary[]> {
  const changes = (await currentLoginAgreements()).filter(({ version }) => version > 1);
  if (changes.length === 0) return [];
  const accepted = await db()
    .select({ agreementId: agreementAcceptances.agreementId })
    .from(agreementAcceptances)
    .where(eq(agreementAcceptances.userId, userId));
  return changes.filter(({ id }) => !accepted.some(({ agreementId }) => agreementId === id));
}

import { randomInt } from 'node:crypto';
import { and, desc, eq, lte } from 'drizzle-orm';
import type { SmsPurpose } from '@contract/verification';
import { assertNoTransaction, db, now, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { DAY_MS, fromNow, MINUTE_MS } from '@server/runtime/time';
import { hashCode, matchesCode } from './code-hash';
import { smsCodes } from './tables';

export const CODE_LIFETIME_MS = 5 * MINUTE_MS;
const CODE_LENGTH = 6;
const MAX_WRONG_ATTEMPTS = 5;
const TOO_MANY_ATTEMPTS = `验证码已输错 ${MAX_WRONG_ATTEMPTS} 次，请重新获取`;

/** Longer than any day that the budget counts. */
const KEPT_FOR_MS = 2 * DAY_MS;

export interface Recipient {
  phone: string;
  purpose: SmsPurpose;
}

export interface CodeClaim extends Recipient {
  code: string;
}

type Verdict = { codeId: string } | { problem: string };

export async function issueSmsCode(recipient: Recipient): Promise<{ id: string; code: string }> {
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const codeHash = hashCode({ ...recipient, code });
  const { id } = onlyRow(
    await db()
      .insert(smsCodes)
      .values({ ...recipient, codeHash, expiresAt: fromNow(CODE_LIFETIME_MS) })
      .returning(),
  );
  return { id, code };
}

/** For a message that was never sent. The code before it is the newest again. */
export async function withdrawSmsCode(id: string): Promise<void> {
  await db().delete(smsCodes).where(eq(smsCodes.id, id));
}

/**
 * Compares a claim with the newest code, whose row lock makes parallel guesses queue up. A problem
 * is returned, not thrown, since a rollback would take back the counted attempt.
 */
export async function judgeSmsCode(claim: CodeClaim): Promise<Verdict> {
  const [sent] = await db()
    .select()
    .from(smsCodes)
    .where(and(eq(smsCodes.phone, claim.phone), eq(smsCodes.purpose, claim.purpose)))
    .orderBy(desc(smsCodes.createdAt), desc(smsCodes.id))
    .limit(1)
    .for('update');
  if (!sent || sent.usedAt || sent.expiresAt <= now()) {
    return { problem: '验证码无效或已过期，请重新获取' };
  }
  if (sent.wrongAttempts >= MAX_WRONG_ATTEMPTS) return { problem: TOO_MANY_ATTEMPTS };
  if (matchesCode(claim, sent.codeHash)) return { codeId: sent.id };

  const wrongAttempts = sent.wrongAttempts + 1;
  await db().update(smsCodes).set({ wrongAttempts }).where(eq(smsCodes.id, sent.id));
  const attemptsLeft = MAX_WRONG_ATTEMPTS - wrongAttempts;
  return {
    problem: attemptsLeft ? `验证码不正确，还可以试 ${attemptsLeft} 次` : TOO_MANY_ATTEMPTS,
  };
}

/** Uses the code up and runs `act` in one transaction, so a failed action keeps the code good. */
export async function redeemSmsCode<Result>(
  claim: CodeClaim,
  act: () => Promise<Result>,
): Promise<Result> {
  assertNoTransaction('Redeeming an SMS code');
  const outcome = await transaction(async (): Promise<{ result: Result } | { problem: string }> => {
    const verdict = await judgeSmsCode(claim);
    if ('problem' in verdict) return verdict;
    await db().update(smsCodes).set({ usedAt: now() }).where(eq(smsCodes.id, verdict.codeId));
    return { result: await act() };
  });
  if ('problem' in outcome) throw invalidField('code', outcome.problem);
  return outcome.result;
}

export async function deleteOldSmsCodes(): Promise<void> {
  await db()
    .delete(smsCodes)
    .where(lte(smsCodes.createdAt, fromNow(-KEPT_FOR_MS)));
}

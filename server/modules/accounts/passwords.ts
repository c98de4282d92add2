import { randomBytes, scrypt } from 'node:crypto';
import { assertNoTransaction } from '@server/runtime/context';
import { sameText } from '@server/runtime/secrets';

const SALT_BYTES = 16;
const KEY_BYTES = 32;
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MB for each hash. A hash records its own cost, so this can rise without breaking old ones. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

function deriveHash(password: string, salt: string, cost: Cost): Promise<string> {
  assertNoTransaction('Hashing a password');
  // Chinese keyboards type full-width letters and digits that look like the plain ones.
  const normalised = password.normalize('NFKC');
  return new Promise((resolve, reject) => {
    scrypt(normalised, salt, KEY_BYTES, { ...cost, maxmem: MAX_MEMORY_BYTES }, (error, key) => {
      if (error) reject(error);
      else resolve(['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$'));
    });
  });
}

export function hashPassword(password: string): Promise<string> {
  return deriveHash(password, randomBytes(SALT_BYTES).toString('base64url'), COST);
}

/** Takes as long without a hash as with one, so the time does not tell who has an account. */
export async function matchesPassword(password: string, hash: string | null): Promise<boolean> {
  if (hash === null) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return sameText(await deriveHash(password, salt, cost), hash);
}

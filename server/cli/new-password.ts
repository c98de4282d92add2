import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { hashPassword } from '@server/modules/accounts';

/** From the environment and not an option, which would show in the list of processes. */
export const chosenPassword = z
  .string()
  .min(8, 'use at least 8 characters')
  .max(128, 'use at most 128 characters')
  .nullable()
  .prefault(() => process.env.ADMIN_PASSWORD || null);

/** `password` is given back only if it was generated. */
export async function newPassword(
  chosen: string | null,
): Promise<{ passwordHash: string; password?: string }> {
  const password = chosen ?? randomBytes(12).toString('base64url');
  return { passwordHash: await hashPassword(password), password: chosen ? undefined : password };
}

export const showOnce = (password?: string): string[] =>
  password ? [`Password, shown only now: ${password}`] : [];

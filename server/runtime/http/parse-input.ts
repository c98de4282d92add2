import type { z } from 'zod';
import { checkInput } from '@contract/check-input';
import { badRequest } from '../errors';

const MAX_DEPTH = 32;

/** NUL and half a surrogate pair are the only texts that PostgreSQL cannot store. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

function assertStorable(value: unknown, path: string[] = []): void {
  if (path.length > MAX_DEPTH) throw badRequest(`请求内容的嵌套不能超过 ${MAX_DEPTH} 层`);
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    const message = '含有无法保存的字符';
    throw badRequest(`参数 ${path.join('.')} ${message}`, {
      fields: { [path.join('.')]: message },
    });
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) assertStorable(child, [...path, key]);
}

/** Parses what a client sent, or refuses it with a Chinese message for each bad field. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const checked = checkInput(schema, input);
  if (!checked.isValid) throw badRequest(checked.message, { fields: checked.fields });
  assertStorable(checked.data);
  return checked.data;
}

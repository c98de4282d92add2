import { eq } from 'drizzle-orm';
import type { DictionaryCode, FieldOption } from '@contract/dictionaries';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest } from '@server/runtime/errors';
import { DEFAULTS } from './defaults';
import { dictionaryOptions } from './tables';

export async function readOptions(code: DictionaryCode): Promise<FieldOption[]> {
  const own = await db()
    .select()
    .from(dictionaryOptions)
    .where(eq(dictionaryOptions.code, code))
    .orderBy(dictionaryOptions.position);
  if (own.length === 0) return DEFAULTS[code];
  return own.map(({ value, label, isRetired }) => ({
    value,
    label,
    ...(isRetired && { isRetired }),
  }));
}

/** Gives a way to name any value of a dictionary. One that it lacks has an empty name. */
export async function readLabels(code: DictionaryCode): Promise<(value: string) => string> {
  const options = await readOptions(code);
  return (value) => options.find((option) => option.value === value)?.label ?? '';
}

/** An empty list brings the defaults back. */
export async function replaceOptions(code: DictionaryCode, options: FieldOption[]): Promise<void> {
  const values = new Set(options.map(({ value }) => value));
  if (values.size < options.length) throw badRequest('选项的值不能重复');
  await lockName(`dictionary:${code}`);
  await db().delete(dictionaryOptions).where(eq(dictionaryOptions.code, code));
  if (options.length === 0) return;
  await db()
    .insert(dictionaryOptions)
    .values(options.map((option, position) => ({ ...option, code, position })));
}

/** A retired option passes, so that a record that holds it can still be saved and copied. */
export async function assertOption(code: DictionaryCode, value: string): Promise<void> {
  const options = await readOptions(code);
  if (!options.some((option) => option.value === value)) throw badRequest(`没有“${value}”这个选项`);
}

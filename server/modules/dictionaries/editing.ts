import type { DictionaryCode, DictionaryEdit, FieldOption } from '@contract/dictionaries';
import { newId } from '@server/runtime/database/columns';
import { lockName } from '@server/runtime/database/queries';
import { assertRevision } from '@server/runtime/database/revisions';
import { badRequest } from '@server/runtime/errors';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { readOptions, replaceOptions } from './options';

const labelsOf = (options: FieldOption[]): { offered: string[]; retired: string[] } => ({
  offered: options.filter(({ isRetired }) => !isRetired).map(({ label }) => label),
  retired: options.filter(({ isRetired }) => isRetired).map(({ label }) => label),
});

/** An option is never removed, since records may hold its value. */
export async function editDictionary(
  code: DictionaryCode,
  edit: DictionaryEdit,
): Promise<FieldChange[]> {
  await lockName(`dictionary:${code}`);
  const before = await readOptions(code);
  assertRevision(before, edit.revision);
  const dropped = before.find(({ value }) => !edit.options.some((kept) => kept.value === value));
  if (dropped) throw badRequest(`“${dropped.label}”可能正在使用，只能停用，不能删除`);

  const known = new Set(before.map(({ value }) => value));
  const after = edit.options.map((option) => ({
    ...option,
    value: known.has(option.value) ? option.value : newId(),
  }));
  await replaceOptions(code, after);
  return describeChanges(labelsOf(before), labelsOf(after), { offered: '选项', retired: '已停用' });
}

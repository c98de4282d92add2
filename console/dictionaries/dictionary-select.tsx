import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { DictionaryCode, FieldOption } from '@contract/dictionaries';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';

/** Retired options too, since old records hold them. */
export function useDictionary(code: DictionaryCode): FieldOption[] {
  const query = { code, withRetired: true };
  return useApiQuery('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', { query }).data ?? [];
}

export const labelIn = (options: FieldOption[], value: string): string =>
  options.find((option) => option.value === value)?.label ?? '';

export function DictionarySelect({
  code,
  ...input
}: InputProps<string> & { code: DictionaryCode }): ReactElement {
  const options = useDictionary(code)
    .filter(({ value, isRetired }) => !isRetired || value === input.value)
    .map(({ value, label }) => ({ value, label }));
  return <Select {...input} options={options} />;
}

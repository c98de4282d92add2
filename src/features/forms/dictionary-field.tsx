import type { ReactElement } from 'react';
import { useApiQuery } from '@app/lib/queries';
import type { DictionaryCode, FieldOption } from '@contract/dictionaries';
import { ChoiceField, type Labelled } from './fields';
import type { Binding } from './use-form';

/** Those on offer, and the retired one that a record may still hold. */
export function useFieldOptions(ColumnName: DictionaryCode, held?: string): FieldOption[] {
  const { data } = useApiQuery('GET /api/CustomerCenter/Field/by-mapping', {
    query: { ColumnName },
  });
  return data?.fieldOptions.filter(({ value, isRetired }) => !isRetired || value === held) ?? [];
}

interface DictionaryFieldProps extends Labelled, Binding<string> {
  code: DictionaryCode;
  /** Words the choice of none, and so allows it. */
  none?: string;
}

export function DictionaryField({ code, none, ...field }: DictionaryFieldProps): ReactElement {
  const options = useFieldOptions(code, field.value);
  return (
    <ChoiceField options={none ? [{ value: '', label: none }, ...options] : options} {...field} />
  );
}

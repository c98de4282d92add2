import { useApiQuery } from '@app/lib/queries';
import type { DictionaryCode, FieldOption } from '@contract/dictionaries';

/** Empty until the school's options have loaded. */
export function useFieldOptions(code: DictionaryCode, { withRetired = false } = {}): FieldOption[] {
  return (
    useApiQuery('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', {
      query: { code, withRetired },
    }).data ?? []
  );
}

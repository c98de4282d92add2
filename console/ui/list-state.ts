import { useState } from 'react';
import { useSearchParams } from 'react-router';

/** A list's filters and paging, as texts under the names of the call's query. */
export type ListState = Partial<Record<string, string>>;

/** An empty value removes its entry. */
export type ChangeListState = (changes: ListState) => void;

function withChanges(state: ListState, changes: ListState): Record<string, string> {
  const entries = Object.entries({ ...state, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

/** A page's main list keeps its state in the address, so it survives a reload and can be shared. */
export function useListState(isInUrl: boolean): [ListState, ChangeListState] {
  const [search, setSearch] = useSearchParams();
  const [local, setLocal] = useState<ListState>({});
  if (!isInUrl) return [local, (changes) => setLocal((state) => withChanges(state, changes))];

  const state = Object.fromEntries(search);
  return [state, (changes) => setSearch(withChanges(state, changes), { replace: true })];
}

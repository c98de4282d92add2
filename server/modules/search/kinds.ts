import type { SQLWrapper } from 'drizzle-orm';
import type { SearchHit } from '@contract/search';
import { lockName } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { listenTo, type DomainEvent, type Job } from '@server/runtime/jobs/define';
import { replaceDocument, type SearchableText } from './documents';

export interface SearchKind {
  /** Stored in the index, so a released name never changes. */
  kind: string;
  label: string;
  /** Undefined when there is no such record. */
  readText(id: string): Promise<SearchableText | undefined>;
  /** Selects the ids that anyone may see. Each search asks, so hiding never waits for the index. */
  visibleIds(): SQLWrapper;
  present(
    ids: string[],
    viewerId: string | null,
  ): Promise<Pick<SearchHit, 'id' | 'jump' | 'product'>[]>;
}

const kinds = new Map<string, SearchKind>();

/** Makes a kind of record searchable. Returns the job that keeps its index current, for `jobs`. */
export function defineSearchKind<Payload>(
  source: SearchKind,
  changed: DomainEvent<Payload>,
  idOf: (payload: Payload) => string,
): Job {
  kinds.set(source.kind, source);
  return listenTo(changed, `search.index-${source.kind}`, async (payload) => {
    const id = idOf(payload);
    // Locked before it is read, so that an older text never overwrites a newer one.
    await lockName(`search:${source.kind}:${id}`);
    await replaceDocument(source.kind, id, await source.readText(id));
  });
}

/** In the order they were defined, which is the order of their tabs. */
export function listKinds(): SearchKind[] {
  return [...kinds.values()];
}

export function readKind(name: string): SearchKind {
  const kind = kinds.get(name);
  if (!kind) throw invalidField('kind', `搜索类型只能是 ${[...kinds.keys()].join('、')}`);
  return kind;
}

import type { UseQueryResult } from '@tanstack/react-query';
import { type PagedQuery, useApiQuery, usePagedQuery } from '@app/lib/queries';
import type { SearchGroup, SearchHit } from '@contract/search';

export function useSearchGroups(keyword: string): UseQueryResult<SearchGroup[]> {
  return useApiQuery('GET /api/consumer-pc/Curriculum/SearchDataInfo', { query: { keyword } });
}

export function useSearchHits(keyword: string, kind: string): PagedQuery<SearchHit> {
  return usePagedQuery('GET /api/consumer-pc/Curriculum/SearchDataPageList', {
    query: { keyword, kind },
  });
}

export function useHotWords(): UseQueryResult<string[]> {
  return useApiQuery('GET /api/consumer-oc/SearchWord/GetSearchWordList');
}

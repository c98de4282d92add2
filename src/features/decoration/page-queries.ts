import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useCurrentSubjectId } from '@app/features/subjects/interests';
import { useApiQuery } from '@app/lib/queries';
import type { PublishedPage } from '@contract/decoration';

/** The page stays on screen while its rows for another subject load. */
const KEEP_PAGE = { placeholderData: keepPreviousData };

export function useHomePage(): UseQueryResult<PublishedPage> {
  return useApiQuery(
    'GET /api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponent',
    { query: { subjectId: useCurrentSubjectId() } },
    KEEP_PAGE,
  );
}

export function useSelfBuiltPage(id: string): UseQueryResult<PublishedPage> {
  return useApiQuery(
    'GET /api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponentById',
    { query: { id, subjectId: useCurrentSubjectId() } },
    KEEP_PAGE,
  );
}

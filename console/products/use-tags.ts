import { MAX_PAGE_SIZE } from '@contract/common';
import type { Tag } from '@contract/products';
import { useApiQuery } from '../lib/queries';

/** The tags to offer in a picker. */
export function useTags(): Tag[] {
  const tags = useApiQuery('GET /api/admin/product-tags', { query: { PageSize: MAX_PAGE_SIZE } });
  return tags.data?.items ?? [];
}

import {
  type InfiniteData,
  useInfiniteQuery,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import { callApi } from '@app/lib/api';
import type { ApiError } from '@app/lib/api-error';
import { usePageVisible } from '@app/lib/page-context';
import { queryClient } from '@app/lib/query-client';
import type { MorePages } from '@app/ui/paged-list';
import type { Feed, Post, RecommendedRequest } from '@contract/posts';

export const FEEDS = {
  recommended: 'GET /api/consumer-uc/PcCampusApp/RecommendCampusDynamicPageList',
  followed: 'GET /api/consumer-uc/PcCampusApp/CareCampusDynamicPageList',
  written: 'GET /api/consumer-uc/PcCampusApp/MyCampusDynamicPageList',
  collected: 'GET /api/consumer-uc/PcCampusApp/CollectCampusDynamicPageList',
} as const;

export const POST = 'GET /api/consumer-uc/PcCampusApp/GetCampusDynamicDetailInfo';

export type FeedName = keyof typeof FEEDS;
export type FeedFilter = Partial<RecommendedRequest & { id: string }>;

export interface FeedQuery {
  top: UseQueryResult<Feed, ApiError>;
  posts: Post[];
  more: MorePages;
}

/** Where a fresh top reaches the old one, the pages that were loaded beneath it stay. */
function joinTops(fresh: Feed, old: Feed | undefined): Feed {
  const lastId = fresh.items[fresh.items.length - 1]?.id;
  const seam = old?.items.findIndex(({ id }) => id === lastId) ?? -1;
  if (!old || !fresh.next || seam < 0) return fresh;
  return { items: [...fresh.items, ...old.items.slice(seam + 1)], next: old.next };
}

/**
 * A refresh fetches the top alone, however far the reader has scrolled, and coming back from
 * another page fetches nothing, so that the place is kept.
 */
export function useFeed(name: FeedName, filter: FeedFilter = {}): FeedQuery {
  const call = FEEDS[name];
  const read = (Cursor?: string): Promise<Feed> => callApi(call, { query: { ...filter, Cursor } });
  const top = useQuery({
    queryKey: [call, filter],
    async queryFn({ queryKey }) {
      const fresh = await read();
      return filter.sort === 'hot' ? fresh : joinTops(fresh, queryClient.getQueryData(queryKey));
    },
    enabled: usePageVisible(),
    staleTime: Infinity,
    refetchOnMount: 'always',
  });
  const start = top.data?.next ?? undefined;
  const rest = useInfiniteQuery({
    queryKey: [call, filter, { start }],
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: start,
    getNextPageParam: ({ next }) => next,
    enabled: false,
  });

  const posts = useMemo(() => {
    const byId = new Map<string, Post>();
    for (const page of [top.data, ...(rest.data?.pages ?? [])]) {
      page?.items.forEach((post) => byId.set(post.id, post));
    }
    return Array.from(byId.values());
  }, [top.data, rest.data]);
  const more = {
    ...rest,
    hasNextPage: rest.data ? rest.hasNextPage : start !== undefined,
    isFetchingNextPage: rest.isFetching,
    isFetchNextPageError: rest.isError,
  };
  return { top, posts, more };
}

function rewriteFeeds(rewrite: (posts: Post[]) => Post[]): void {
  const rewritten = (page: Feed): Feed => ({ ...page, items: rewrite(page.items) });
  for (const call of Object.values(FEEDS)) {
    for (const query of queryClient.getQueryCache().findAll({ queryKey: [call] })) {
      const held = query.state.data as Feed | InfiniteData<Feed> | undefined;
      if (!held) continue;
      // Not `setQueryData`, which would make a feed that is due for a refresh look fresh.
      query.setState({
        data: 'pages' in held ? { ...held, pages: held.pages.map(rewritten) } : rewritten(held),
      });
    }
  }
}

/** Shows a post's newest state in every feed that holds it. */
export function updateInFeeds(fresh: Post): void {
  rewriteFeeds((posts) => posts.map((post) => (post.id === fresh.id ? fresh : post)));
}

/** The same, and on its own page. */
export function updatePost(fresh: Post): void {
  updateInFeeds(fresh);
  queryClient.setQueriesData<Post>({ queryKey: [POST] }, (held) =>
    held?.id === fresh.id ? { ...held, ...fresh } : undefined,
  );
}

export function dropFromFeeds(isGone: (post: Post) => boolean): void {
  rewriteFeeds((posts) => posts.filter((post) => !isGone(post)));
}

import { Pressable, Text, View } from '@app/platform/elements';
import { ReachEnd } from '@app/platform/elements/reach-end';
import type { Page } from '@contract/common';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { Fragment, type ReactElement, type ReactNode, useCallback } from 'react';
import styles from './paged-list.module.scss';
import { QueryView } from './query-view';
import { Skeleton } from './skeleton';
import { Spinner } from './spinner';

type PagedQuery<Item> = UseInfiniteQueryResult<InfiniteData<Page<Item>>, unknown>;

interface PagedListProps<Item> {
  query: PagedQuery<Item>;
  renderItem: (item: Item, index: number) => ReactNode;
  keyOf: (item: Item) => string;
  /** Usually an EmptyState. */
  empty: ReactNode;
  skeleton?: ReactNode;
  /** Of the element around the items. */
  className?: string;
}

/** A record added between two requests shifts the pages, so one item can arrive twice. */
function distinctItems<Item>(pages: Page<Item>[], keyOf: (item: Item) => string): Item[] {
  const byKey = new Map<string, Item>();
  pages.forEach((page) => page.items.forEach((item) => byKey.set(keyOf(item), item)));
  return Array.from(byKey.values());
}

export type MorePages = Pick<
  UseInfiniteQueryResult,
  'hasNextPage' | 'isFetchingNextPage' | 'isFetchNextPageError' | 'isPaused' | 'isFetching'
> & { fetchNextPage: (options: { cancelRefetch: boolean }) => unknown };

export function ListFooter({ query }: { query: MorePages }): ReactElement {
  const { fetchNextPage } = query;
  const loadMore = useCallback(() => void fetchNextPage({ cancelRefetch: false }), [fetchNextPage]);

  if (!query.hasNextPage) return <View className={styles.footer}>没有更多了</View>;
  if (query.isFetchingNextPage) {
    return (
      <View role="status" className={styles.footer}>
        <Spinner size={14} />
        <Text className={styles.loading}>加载中</Text>
      </View>
    );
  }

  const failed = query.isFetchNextPageError || query.isPaused;
  return (
    <>
      {/* After a failure only a tap tries again, or a dead server would be asked without end. */}
      {!failed && !query.isFetching && <ReachEnd onReach={loadMore} />}
      <Pressable block className={styles.footer} onPress={loadMore}>
        {failed && <Text>加载失败，</Text>}
        <Text className={styles.link}>{failed ? '重试' : '加载更多'}</Text>
      </Pressable>
    </>
  );
}

export function PagedList<Item>({
  query,
  renderItem,
  keyOf,
  empty,
  skeleton = <Skeleton shape="list" rows={4} />,
  className,
}: PagedListProps<Item>): ReactElement {
  return (
    <QueryView query={query} skeleton={skeleton}>
      {({ pages }) => {
        const items = distinctItems(pages, keyOf);
        if (items.length === 0) return empty;
        return (
          <>
            <View className={className}>
              {items.map((item, index) => (
                <Fragment key={keyOf(item)}>{renderItem(item, index)}</Fragment>
              ))}
            </View>
            <ListFooter query={query} />
          </>
        );
      }}
    </QueryView>
  );
}

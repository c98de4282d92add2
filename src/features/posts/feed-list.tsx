import type { ReactElement, ReactNode } from 'react';
import { View } from '@app/platform/elements';
import { Windowed } from '@app/platform/elements/windowed';
import { ListFooter } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { Skeleton } from '@app/ui/skeleton';
import { type FeedFilter, type FeedName, useFeed } from './feed-queries';
import { PostCard } from './post-card';
import styles from './posts.module.scss';

/** Each block that is out of sight costs one node. */
const POSTS_PER_BLOCK = 5;

interface FeedListProps {
  name: FeedName;
  filter?: FeedFilter;
  empty: ReactNode;
}

function blocksOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / POSTS_PER_BLOCK) }, (_, index) =>
    items.slice(index * POSTS_PER_BLOCK, (index + 1) * POSTS_PER_BLOCK),
  );
}

export function FeedList({ name, filter, empty }: FeedListProps): ReactElement {
  const { top, posts, more } = useFeed(name, filter);
  const list = (
    <>
      {blocksOf(posts).map((block, index) => (
        <Windowed key={index}>
          {block.map((post) => (
            <PostCard key={post.id} post={post} />
          ))}
        </Windowed>
      ))}
      <ListFooter query={more} />
    </>
  );
  return (
    <View className={styles.feed}>
      <QueryView query={top} skeleton={<Skeleton rows={4} />}>
        {() => (posts.length === 0 && !more.hasNextPage ? empty : list)}
      </QueryView>
    </View>
  );
}

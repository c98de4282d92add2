import { type ReactElement, useState } from 'react';
import { CIRCLES, TOPICS } from '@app/features/circles/circle-queries';
import { PlaceList } from '@app/features/circles/place-rows';
import { FeedList } from '@app/features/posts/feed-list';
import { NeighbourList } from '@app/features/relations/neighbour-list';
import { usePagedQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { SearchBar } from '@app/ui/search-bar';
import { Tabs } from '@app/ui/tabs';
import styles from './campus.module.scss';
import { HotTopics } from './shelves';

const KINDS = [
  { value: 'posts', label: '动态' },
  { value: 'circles', label: '圈子' },
  { value: 'topics', label: '话题' },
  { value: 'people', label: '同学' },
] as const;
type Kind = (typeof KINDS)[number]['value'];

const nothingFor = (keyword: string): string => `没有找到“${keyword}”`;

function Places({
  call,
  keyword,
}: {
  call: typeof CIRCLES | typeof TOPICS;
  keyword: string;
}): ReactElement {
  return (
    <PlaceList query={usePagedQuery(call, { query: { keyword } })} empty={nothingFor(keyword)} />
  );
}

function People({ keyword }: { keyword: string }): ReactElement {
  const people = usePagedQuery('GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList', {
    query: { keyword },
  });
  return <NeighbourList query={people} empty={nothingFor(keyword)} />;
}

function Results({ kind, keyword }: { kind: Kind; keyword: string }): ReactElement {
  if (kind === 'people') return <People keyword={keyword} />;
  if (kind !== 'posts')
    return <Places call={kind === 'circles' ? CIRCLES : TOPICS} keyword={keyword} />;
  const empty = <EmptyState icon="search" title={nothingFor(keyword)} />;
  return <FeedList key={keyword} name="recommended" filter={{ keyword }} empty={empty} />;
}

export function CampusSearchScreen({ keyword: given = '' }: { keyword?: string }): ReactElement {
  const [typed, setTyped] = useState(given);
  const [keyword, setKeyword] = useState(given.trim());
  const [kind, setKind] = useState<Kind>('posts');
  return (
    <>
      <View className={styles.searchPage}>
        <SearchBar
          autoFocus={!given}
          maxLength={50}
          placeholder="搜索动态、圈子和话题"
          value={typed}
          onChange={setTyped}
          onSearch={setKeyword}
        />
      </View>
      {keyword ? (
        <>
          <Tabs sticky label="结果类型" options={KINDS} value={kind} onChange={setKind} />
          <Results kind={kind} keyword={keyword} />
        </>
      ) : (
        <View className={styles.shelf}>
          <HotTopics />
        </View>
      )}
    </>
  );
}

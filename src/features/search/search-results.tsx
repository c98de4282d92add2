import { type ReactElement, useState } from 'react';
import { useLatestProducts } from '@app/features/decoration/product-queries';
import { NeighbourRow } from '@app/features/relations/neighbour-list';
import { useFeature } from '@app/features/schools/school-queries';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { Skeleton } from '@app/ui/skeleton';
import { Stack } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import type { SearchGroup } from '@contract/search';
import { HitCard } from './hit-card';
import { useSearchGroups, useSearchHits } from './search-queries';
import styles from './search-screen.module.scss';
import { SuggestedProducts } from './suggested-products';

const PEOPLE_SHOWN = 5;

function NothingFound({ keyword }: { keyword: string }): ReactElement {
  return (
    <>
      <EmptyState icon="search" title={`没有找到“${keyword}”`} description="换个更短的词试试" />
      <SuggestedProducts title="最新上架" products={useLatestProducts().data} />
    </>
  );
}

function HitsOfKind({ keyword, kind }: { keyword: string; kind: string }): ReactElement {
  return (
    <PagedList
      query={useSearchHits(keyword, kind)}
      keyOf={({ id }) => id}
      renderItem={(hit) => <HitCard hit={hit} />}
      empty={<NothingFound keyword={keyword} />}
      className={styles.hits}
    />
  );
}

function Groups({ keyword, groups }: { keyword: string; groups: SearchGroup[] }): ReactElement {
  const [chosenKind, setChosenKind] = useState<string | null>(null);
  const tabs = [
    { value: null, label: '全部' },
    ...groups.map(({ kind, label, total }) => ({ value: kind, label: `${label} ${total}` })),
  ];
  return (
    <>
      <Tabs
        label="结果类型"
        scrollable
        options={tabs}
        value={chosenKind}
        onChange={setChosenKind}
      />
      {chosenKind ? (
        <HitsOfKind keyword={keyword} kind={chosenKind} />
      ) : (
        groups.map(({ kind, label, total, items }) => (
          <Section
            key={kind}
            title={label}
            className={styles.hits}
            onMore={total > items.length ? () => setChosenKind(kind) : undefined}
          >
            {items.map((hit) => (
              <HitCard key={hit.id} hit={hit} />
            ))}
          </Section>
        ))
      )}
    </>
  );
}

export function SearchResults({ keyword }: { keyword: string }): ReactElement {
  const people = useApiQuery(
    'GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList',
    { query: { keyword, PageSize: PEOPLE_SHOWN } },
    { enabled: useFeature('community') },
  ).data;
  const hasPeople = Boolean(people?.total);
  return (
    <View className={styles.body}>
      <QueryView query={useSearchGroups(keyword)} skeleton={<Skeleton shape="list" rows={4} />}>
        {(groups) =>
          groups.length === 0 ? (
            !hasPeople && <NothingFound keyword={keyword} />
          ) : (
            <Groups keyword={keyword} groups={groups} />
          )
        }
      </QueryView>
      {hasPeople && (
        <Section
          title="同学"
          moreText="搜索校园"
          className={styles.hits}
          onMore={() => void navigate('campusSearch', { keyword })}
        >
          <Stack>
            {people?.items.map((person) => (
              <NeighbourRow key={person.id} person={person} />
            ))}
          </Stack>
        </Section>
      )}
    </View>
  );
}

import { type ReactElement, useState } from 'react';
import { CityButton } from '@app/features/places/city-button';
import { chosen, useCity, useOrigin } from '@app/features/places/my-place';
import { useCurrentSubjectId } from '@app/features/subjects/interests';
import { SubjectSwitcher } from '@app/features/subjects/subject-switcher';
import { requireLogin } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { type PagedQuery, usePagedQuery } from '@app/lib/queries';
import { asId } from '@app/lib/validate';
import { choosePlace } from '@app/platform/maps';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { SearchBar } from '@app/ui/search-bar';
import { Stack, STACK } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import { Tag } from '@app/ui/tag';
import type { ExamSite } from '@contract/exam-sites';
import { distanceTo, MY_SITES, SITES } from './site-parts';

const TABS = [
  { value: false, label: '全部考点' },
  { value: true, label: '我的收藏' },
];

async function chooseOrigin(): Promise<void> {
  if (!choosePlace) return navigate('chooseLocation');
  const picked = await choosePlace();
  if (picked) chosen.origin.set(picked);
}

function SiteList({
  query,
  empty,
}: {
  query: PagedQuery<ExamSite>;
  empty: ReactElement;
}): ReactElement {
  return (
    <PagedList
      {...{ query, empty }}
      className={STACK}
      keyOf={({ id }) => id}
      renderItem={(site) => (
        <MediaRow
          title={site.title}
          details={[`${site.city} ${site.address}`]}
          trailing={site.distanceMetres !== null && <Tag tone="brand">{distanceTo(site)}</Tag>}
          onPress={() => void navigate('examSite', { id: site.id })}
        />
      )}
    />
  );
}

function AllSites({ examId }: { examId?: string }): ReactElement {
  const [typed, setTyped] = useState('');
  const [keyword, setKeyword] = useState('');
  const subjectId = useCurrentSubjectId();
  const [city, origin] = [useCity(), useOrigin()];
  const scope = examId ? { examId } : { subjectId };
  const query = usePagedQuery(SITES, { query: { ...scope, ...origin.query, city, keyword } });
  return (
    <>
      <Spread>
        <CityButton />
        {!examId && <SubjectSwitcher />}
      </Spread>
      <SearchBar
        placeholder="准考证上的考点名称"
        maxLength={50}
        value={typed}
        onChange={setTyped}
        onSearch={setKeyword}
      />
      <CellGroup>
        <Cell
          icon="location"
          title="从哪里出发"
          value={origin.name ?? '选择后按距离排序'}
          onPress={() => void chooseOrigin()}
        />
      </CellGroup>
      <SiteList
        query={query}
        empty={
          <EmptyState
            compact
            icon="location"
            title="没有找到考点"
            description="换个城市或科目看看"
          />
        }
      />
    </>
  );
}

function MySites(): ReactElement {
  const query = usePagedQuery(MY_SITES, { query: useOrigin().query });
  return <SiteList query={query} empty={<EmptyState icon="star" title="还没有收藏考点" />} />;
}

export function SitesScreen({ examId }: { examId?: string }): ReactElement {
  const [isMine, setMine] = useState(false);

  async function switchTo(wantsMine: boolean): Promise<void> {
    if (!wantsMine || (await requireLogin())) setMine(wantsMine);
  }

  return (
    <>
      <Tabs
        sticky
        label="考点"
        options={TABS}
        value={isMine}
        onChange={(value) => void switchTo(value)}
      />
      <Stack inset>{isMine ? <MySites /> : <AllSites examId={asId(examId)} />}</Stack>
    </>
  );
}

import { type ReactElement, useState } from 'react';
import { requireLogin } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { usePagedQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { SearchBar } from '@app/ui/search-bar';
import { Shortcuts } from '@app/ui/shortcuts';
import { Stack } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import styles from './vacancies.module.scss';
import { SEARCH, VacancyList } from './vacancy-card';
import { type Filters, VacancyFilters } from './vacancy-filters';

const TABS = [
  { value: 'all', label: '全部职位' },
  { value: 'recommended', label: '为我推荐' },
  { value: 'visited', label: '看过的' },
] as const;
type Tab = (typeof TABS)[number]['value'];

function Found({
  keyword,
  filters: { salary, ...filters },
}: {
  keyword: string;
  filters: Filters;
}): ReactElement {
  const query = { ...filters, keyword, salaryYuan: salary ? Number(salary) : undefined };
  return (
    <VacancyList
      query={usePagedQuery(SEARCH, { query }, { keepPrevious: true })}
      empty={{ title: '没有符合条件的职位' }}
    />
  );
}

function Recommended(): ReactElement {
  const empty = {
    title: '还没有合适的推荐',
    description: '推荐依据你的求职期望和证书，并需要开启个性化推荐',
    action: { text: '完善简历', onPress: () => void navigate('resume') },
  };
  return (
    <VacancyList
      query={usePagedQuery('GET /api/consumer-uc/User/ListOfAvailableJobs')}
      empty={empty}
    />
  );
}

function Visited(): ReactElement {
  return (
    <VacancyList
      query={usePagedQuery('GET /api/consumer-uc/JobRecruitment/GetBrowseInfoList')}
      empty={{ title: '还没有看过职位' }}
    />
  );
}

export function VacanciesScreen(given: Pick<Filters, 'position' | 'industry'>): ReactElement {
  const [typed, setTyped] = useState('');
  const [keyword, setKeyword] = useState('');
  const [filters, setFilters] = useState<Filters>(given);
  const [tab, setTab] = useState<Tab>('all');

  async function chooseTab(chosen: Tab): Promise<void> {
    if (chosen === 'all' || (await requireLogin())) setTab(chosen);
  }

  function search(word: string): void {
    setKeyword(word);
    setTab('all');
  }

  function type(text: string): void {
    setTyped(text);
    if (!text) setKeyword('');
  }

  return (
    <>
      <View className={styles.top}>
        <Stack>
          <SearchBar
            placeholder="搜索职位或企业"
            maxLength={50}
            value={typed}
            onChange={type}
            onSearch={search}
          />
          <Shortcuts
            items={[
              { label: '我的简历', icon: 'note', onPress: () => void navigate('resume') },
              {
                label: '投递记录',
                icon: 'inbox',
                onPress: () => void navigate('resume', { tab: 'applications' }),
              },
              { label: '招聘会', icon: 'calendar', onPress: () => void navigate('fairLists') },
              { label: '我要招人', icon: 'users', onPress: () => void navigate('myCompany') },
            ]}
          />
        </Stack>
      </View>
      <Tabs
        sticky
        label="职位列表"
        options={TABS}
        value={tab}
        onChange={(chosen) => void chooseTab(chosen)}
      />
      {tab === 'all' && <VacancyFilters filters={filters} onChange={setFilters} />}
      <Stack inset>
        {tab === 'all' && <Found keyword={keyword} filters={filters} />}
        {tab === 'recommended' && <Recommended />}
        {tab === 'visited' && <Visited />}
      </Stack>
    </>
  );
}

import { type ReactElement, useState } from 'react';
import { ReceivedApplications } from '@app/features/applications/application-lists';
import { CompanyRow } from '@app/features/vacancies/vacancy-card';
import { navigate } from '@app/lib/navigation';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { Outcome } from '@app/ui/outcome';
import { PagedList } from '@app/ui/paged-list';
import { QueryView } from '@app/ui/query-view';
import { SearchBar } from '@app/ui/search-bar';
import { Shortcuts } from '@app/ui/shortcuts';
import { STACK, Stack } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import type { OwnCompany } from '@contract/companies';
import { MY_COMPANY, NoCompany } from './recruiter';

const TABS = [
  { value: 'received', label: '收到的简历' },
  { value: 'talents', label: '人才库' },
];

function Talents(): ReactElement {
  const [typed, setTyped] = useState('');
  const talents = usePagedQuery(
    'GET /api/consumer-uc/Talent/GetVisibleTalentList',
    { query: { keyword: typed.trim() } },
    { keepPrevious: true },
  );
  return (
    <>
      <Card>
        <SearchBar
          placeholder="期望职位或城市"
          maxLength={30}
          value={typed}
          onChange={setTyped}
          onSearch={setTyped}
        />
      </Card>
      <PagedList
        query={talents}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={({ id, name, summary }) => (
          <MediaRow
            leading={<Avatar name={name.slice(0, -2)} />}
            title={name}
            details={[summary]}
            onPress={() => void navigate('talent', { id, type: 'open' })}
          />
        )}
        empty={<EmptyState compact icon="users" title="还没有这样的公开简历" />}
      />
    </>
  );
}

function Desk({ company }: { company: OwnCompany }): ReactElement {
  const [tab, setTab] = useState('received');
  return (
    <>
      <Stack inset>
        <CompanyRow company={company} />
        <Card>
          <Shortcuts
            items={[
              { label: '发布职位', icon: 'plus', onPress: () => void navigate('editVacancy') },
              { label: '职位管理', icon: 'jobs', onPress: () => void navigate('myVacancies') },
              { label: '招聘会', icon: 'calendar', onPress: () => void navigate('fairLists') },
              {
                label: '编辑企业',
                icon: 'settings',
                onPress: () => void navigate('editCompany', { id: company.id }),
              },
            ]}
          />
        </Card>
      </Stack>
      <Tabs sticky label="简历来源" options={TABS} value={tab} onChange={setTab} />
      <Stack inset>{tab === 'received' ? <ReceivedApplications /> : <Talents />}</Stack>
    </>
  );
}

function Unapproved({
  company: { id, name, state, rejection },
}: {
  company: OwnCompany;
}): ReactElement {
  const actions = [{ text: '修改资料', onPress: () => void navigate('editCompany', { id }) }];
  if (state === 'waiting')
    return (
      <Outcome
        tone="pending"
        title="等待学校审核"
        description={`${name}。审核后会通知你。`}
        actions={actions}
      />
    );
  return (
    <Outcome
      tone="failure"
      title="未通过审核"
      description={`原因：${rejection}`}
      actions={actions}
    />
  );
}

export function MyCompanyScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(MY_COMPANY)}>
      {({ company }) => {
        if (!company) return <NoCompany />;
        return company.state === 'approved' ? (
          <Desk company={company} />
        ) : (
          <Unapproved company={company} />
        );
      }}
    </QueryView>
  );
}

import type { ReactElement } from 'react';
import { CompanyRow, VacancyList } from '@app/features/vacancies/vacancy-card';
import { navigate } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { usePagedQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK, Stack } from '@app/ui/stack';
import type { Fair } from '@contract/job-fairs';
import { FAIR_COMPANIES, FAIR_JOBS, FairRow, WithFair } from './fair-parts';

function Fairs(): ReactElement {
  return (
    <PagedList
      query={usePagedQuery('GET /api/consumer-oc/Recruit/GetRecruitPageList')}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(fair) => (
        <FairRow fair={fair} onPress={() => void navigate('fair', { id: fair.id })} />
      )}
      empty={<EmptyState icon="calendar" title="学校还没有安排招聘会" />}
    />
  );
}

function Companies({ id }: { id: string }): ReactElement {
  usePageTitle('参会企业');
  return (
    <PagedList
      query={usePagedQuery(FAIR_COMPANIES, { query: { id } })}
      className={INSET_STACK}
      keyOf={(company) => company.id}
      renderItem={(company) => <CompanyRow company={company} />}
      empty={<EmptyState icon="jobs" title="还没有企业报名" />}
    />
  );
}

function Jobs({ fair }: { fair: Fair }): ReactElement {
  const jobs = usePagedQuery(FAIR_JOBS, { query: { id: fair.id } });
  usePageTitle('招聘职位');
  return (
    <Stack inset>
      <VacancyList query={jobs} empty={{ title: '还没有职位' }} />
    </Stack>
  );
}

export function ListsScreen({ id, type }: { id?: string; type?: string }): ReactElement {
  if (!id) return <Fairs />;
  return type === 'companies' ? (
    <Companies id={id} />
  ) : (
    <WithFair id={id}>{(fair) => <Jobs fair={fair} />}</WithFair>
  );
}

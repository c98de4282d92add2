import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import type { RecruiterPermission } from '@contract/companies';
import type { Call } from '@contract/index';

export const MY_COMPANY = 'GET /api/consumer-oc/Recruit/GetMyCompany';
export const MY_VACANCIES = 'GET /api/consumer-uc/JobRecruitment/company-job';
const PERMISSIONS = 'GET /api/consumer-uc/User/GetUserPermissionList';

export const SHOWING_COMPANY: Call[] = [MY_COMPANY, PERMISSIONS];
export const SHOWING_VACANCIES: Call[] = [
  MY_VACANCIES,
  'GET /api/consumer-uc/JobRecruitment/GetJobInfo',
  'GET /api/consumer-uc/JobRecruitment/SearchJobList',
];

export function NoCompany(): ReactElement {
  const register = { text: '登记企业', onPress: () => void navigate('editCompany') };
  return (
    <EmptyState
      icon="jobs"
      title="在这里招聘本校学员"
      description="登记企业并上传营业执照，学校审核后即可发布职位"
      action={register}
    />
  );
}

/** Shows its children to a recruiter who may do this, and to others why not. */
export function RecruiterOnly({
  needs,
  children,
}: {
  needs: RecruiterPermission;
  children: ReactElement;
}): ReactElement {
  const look = { text: '查看审核状态', onPress: () => void navigate('myCompany') };
  return (
    <QueryView query={useApiQuery(PERMISSIONS)}>
      {(held) => {
        if (held.includes(needs)) return children;
        if (held.includes('company.create')) return <NoCompany />;
        return <EmptyState icon="clock" title="企业通过学校审核后才能使用" action={look} />;
      }}
    </QueryView>
  );
}

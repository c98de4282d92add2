import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import type { Call } from '@contract/index';
import type { OwnResume } from '@contract/resumes';

export const RESUME = 'GET /api/consumer-uc/Talent/GetTalent';

const SHOWING_RESUME: Call[] = [RESUME, 'GET /api/consumer-uc/User/ListOfAvailableJobs'];

/** For a mutation that a form submits. */
export const SAVING = { invalidates: SHOWING_RESUME, toastError: false };
/** For one that a tap makes. */
export const CHANGING = { invalidates: SHOWING_RESUME };

/** Shows my resume's page, or the way to make one. */
export function WithResume({
  children,
}: {
  children: (resume: OwnResume) => ReactElement;
}): ReactElement {
  const start = { text: '填写简历', onPress: () => void navigate('firstResume') };
  return (
    <QueryView query={useApiQuery(RESUME)}>
      {({ resume }) =>
        resume ? (
          children(resume)
        ) : (
          <EmptyState icon="note" title="还没有简历" description="两步就能填好" action={start} />
        )
      }
    </QueryView>
  );
}

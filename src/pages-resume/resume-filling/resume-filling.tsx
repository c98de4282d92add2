import type { ReactElement } from 'react';
import { FirstResumeScreen } from '@app/features/resumes/first-resume-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function FirstResumePage(): ReactElement {
  const { referrerId, agentId, rpId } = useRouteParams('firstResume');
  return (
    <Page title="填写简历" login>
      <FirstResumeScreen referrerId={referrerId} agentId={agentId} rpId={rpId} />
    </Page>
  );
}

import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { FeedbackScreen } from '@app/features/work-orders/feedback-screen';

export default function FeedbackPage(): ReactElement {
  return (
    <Page title="提交反馈" login>
      <FeedbackScreen />
    </Page>
  );
}

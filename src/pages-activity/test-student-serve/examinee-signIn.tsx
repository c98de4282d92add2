import type { ReactElement } from 'react';
import { DatesScreen } from '@app/features/examinations/exam-screens';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ExamDatesPage(): ReactElement {
  const { id = '' } = useRouteParams('examDates');
  return (
    <Page title="考试报名" share>
      <DatesScreen id={id} />
    </Page>
  );
}

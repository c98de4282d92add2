import type { ReactElement } from 'react';
import { NewsScreen } from '@app/features/examinations/exam-screens';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ExamNewsPage(): ReactElement {
  const { id = '' } = useRouteParams('examNews');
  return (
    <Page title="考试资讯" share>
      <NewsScreen id={id} />
    </Page>
  );
}

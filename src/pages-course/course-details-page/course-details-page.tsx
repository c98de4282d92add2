import type { ReactElement } from 'react';
import { CourseDetailsScreen } from '@app/features/course-details/course-details-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CourseDetailsPage(): ReactElement {
  const { id = '' } = useRouteParams('courseDetails');
  return (
    <Page title="课程详情" share>
      <CourseDetailsScreen courseId={id} />
    </Page>
  );
}

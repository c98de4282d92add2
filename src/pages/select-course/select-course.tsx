import type { ReactElement } from 'react';
import { SelectCourseScreen } from '@app/features/courses/select-course-screen';
import { Page } from '@app/features/shell/page';

export default function SelectCoursePage(): ReactElement {
  return (
    <Page title="选课" tab>
      <SelectCourseScreen />
    </Page>
  );
}

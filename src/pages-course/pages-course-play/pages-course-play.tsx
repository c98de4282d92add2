import type { ReactElement } from 'react';
import { PlayScreen } from '@app/features/player/play-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function CoursePlayPage(): ReactElement {
  const { courseId = '', chapterId } = useRouteParams('coursePlay');
  return (
    <Page title="课程学习" login share>
      <PlayScreen courseId={courseId} lessonId={chapterId || undefined} />
    </Page>
  );
}

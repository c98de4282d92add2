import type { ReactElement } from 'react';
import { CertificateCell } from '@app/features/certificates/certificate-cell';
import { CourseLiveReminder } from '@app/features/lives/course-live-reminder';
import { ReviewsCell } from '@app/features/reviews/reviews-cell';
import { useFeature } from '@app/features/schools/school-queries';
import { RelatedJobsCell } from '@app/features/vacancies/related-jobs-cell';
import { navigate } from '@app/lib/navigation';
import { Cell, CellGroup } from '@app/ui/cell';
import type { CourseInfo } from '@contract/courses';
import type { LessonOffer } from '@contract/single-lessons';
import styles from './course-offers.module.scss';

interface CourseExtrasProps {
  course: CourseInfo;
  hasLives: boolean | undefined;
  lessonOffer: LessonOffer | undefined;
}

export function CourseExtras({ course, hasLives, lessonOffer }: CourseExtrasProps): ReactElement {
  const { id, isOwned, access } = course;
  const isLiveOn = useFeature('live');
  const singleCount = isOwned ? 0 : (lessonOffer?.lessons.length ?? 0);
  return (
    <CellGroup className={styles.card}>
      {singleCount > 0 && (
        <Cell
          icon="list"
          title="按节订阅"
          value={`${singleCount} 节可选`}
          onPress={() => void navigate('lessonSubscription', { id })}
        />
      )}
      {isLiveOn && hasLives && <CourseLiveReminder courseId={id} />}
      {access.state !== 'none' && <CertificateCell productId={id} />}
      <RelatedJobsCell productId={id} />
      <ReviewsCell productId={id} />
    </CellGroup>
  );
}

import type { ReactElement } from 'react';
import { isDocument } from '@app/features/player/lesson-kinds';
import { TrialPlayer } from '@app/features/player/trial-player';
import { Picture } from '@app/ui/picture';
import { Sheet } from '@app/ui/sheet';
import type { CatalogueLesson, CourseInfo } from '@contract/courses';

const COVER_WIDTH = 480;

interface CourseHeroProps {
  course: CourseInfo;
  trial: CatalogueLesson | undefined;
  onCloseTrial: () => void;
}

/** The cover, or the trial that plays in its place. A document is too tall for that: it gets a sheet. */
export function CourseHero({ course, trial, onCloseTrial }: CourseHeroProps): ReactElement {
  const cover = <Picture eager fileId={course.coverId} width={COVER_WIDTH} />;
  if (!trial) return cover;

  const player = <TrialPlayer courseId={course.id} lessonId={trial.id} />;
  if (!isDocument(trial.kind)) return player;
  return (
    <>
      {cover}
      <Sheet open title="免费试学" onClose={onCloseTrial}>
        {player}
      </Sheet>
    </>
  );
}

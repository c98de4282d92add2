import type { ReactElement } from 'react';
import { DocumentReader } from './document-reader';
import { isDocument } from './lesson-kinds';
import { MediaPlayer } from './media-player';
import { PendingStage } from './pending-stage';
import { useTrialInfo } from './player-queries';
import { StageMessage } from './stage-message';

interface TrialPlayerProps {
  courseId: string;
  lessonId: string;
}

/** A trial lesson in place, for guests too: video and audio at 16:9, a document at its own height. */
export function TrialPlayer({ courseId, lessonId }: TrialPlayerProps): ReactElement {
  const query = useTrialInfo(courseId, lessonId);
  const lesson = query.data;
  if (!lesson) return <PendingStage query={query} />;
  if (isDocument(lesson.kind)) return <DocumentReader key={lessonId} lesson={lesson} />;
  return (
    <MediaPlayer
      key={lessonId}
      lesson={lesson}
      renderEnding={(replay) => (
        <StageMessage
          title="试看结束"
          detail="加入课程后可以学习全部课时"
          actions={[{ text: '重播', onPress: replay }]}
        />
      )}
    />
  );
}

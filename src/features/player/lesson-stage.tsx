import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ApiError } from '@app/lib/api-error';
import { navigate } from '@app/lib/navigation';
import type { PlayInfo } from '@contract/player';
import { MediaPlayer } from './media-player';
import { NextUp, type OpenLesson } from './next-up';
import { PendingStage } from './pending-stage';
import { type StageAction, StageMessage } from './stage-message';

const detailsAction = (courseId: string): StageAction => ({
  text: '查看课程详情',
  onPress: () => void navigate('courseDetails', { id: courseId }),
});

interface EndingProps {
  lesson: PlayInfo;
  onOpen: OpenLesson;
  onReplay(): void;
}

function Ending({ lesson, onOpen, onReplay }: EndingProps): ReactElement {
  const { next, courseId } = lesson;
  if (next && !next.isLocked) return <NextUp next={next} onOpen={onOpen} onReplay={onReplay} />;
  const replay = { text: '重播', onPress: onReplay };
  if (!next) return <StageMessage title="已是最后一节" actions={[replay]} />;
  return (
    <StageMessage
      title="试看结束"
      detail="加入课程后可以继续学习"
      actions={[replay, detailsAction(courseId)]}
    />
  );
}

interface LessonStageProps {
  courseId: string;
  query: UseQueryResult<PlayInfo, ApiError>;
  onOpen: OpenLesson;
}

export function LessonStage({ courseId, query, onOpen }: LessonStageProps): ReactElement {
  const lesson = query.data;
  if (!lesson) return <PendingStage query={query} wayOut={detailsAction(courseId)} />;
  return (
    <MediaPlayer
      key={lesson.lessonId}
      lesson={lesson}
      renderEnding={(replay) => <Ending lesson={lesson} onOpen={onOpen} onReplay={replay} />}
    />
  );
}

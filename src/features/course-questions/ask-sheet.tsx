import type { ReactElement } from 'react';
import { PostSheet, type PostSheetProps } from '@app/features/moderation/post-sheet';
import { api } from '@app/lib/api';
import type { POST_LENGTH } from '@contract/course-questions';
import { SHOWING_QUESTIONS } from './question-card';

export const MAX_LENGTH: typeof POST_LENGTH = 1000;

interface AskSheetProps extends Pick<PostSheetProps, 'onClose' | 'children'> {
  courseId: string;
  lessonId?: string;
}

export function AskSheet({ courseId, lessonId, ...sheet }: AskSheetProps): ReactElement {
  return (
    <PostSheet
      {...sheet}
      title="向老师提问"
      placeholder="哪里没听懂？说得越具体，回答越快"
      name={`course-question:${lessonId ?? 'any'}`}
      maxLength={MAX_LENGTH}
      invalidates={SHOWING_QUESTIONS}
      send={(draft) =>
        api('POST /api/consumer-uc/QuestionsAndAnswerApp/PutQuestionsTo', {
          body: { ...draft, courseId, chapterId: lessonId },
        })
      }
    />
  );
}

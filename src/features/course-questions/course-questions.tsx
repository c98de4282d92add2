import { type ReactElement, useState } from 'react';
import { usePagedQuery } from '@app/lib/queries';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { PagedList } from '@app/ui/paged-list';
import { Stack, STACK } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import { AskSheet } from './ask-sheet';
import { QuestionCard } from './question-card';

interface CourseQuestionsProps {
  courseId: string;
  /** What a new question is about. */
  lessonId: string;
  mayAsk: boolean;
}

export function CourseQuestions({
  courseId,
  lessonId,
  mayAsk,
}: CourseQuestionsProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const questions = usePagedQuery(
    'GET /api/consumer-uc/QuestionsAndAnswerApp/GetQuestionPageList',
    {
      query: { courseId },
    },
  );
  return (
    <Stack inset>
      <Spread>
        <Hint>{mayAsk ? '老师回答后会通知你' : '加入课程后可以提问'}</Hint>
        {mayAsk && (
          <Button size="small" icon="plus" onPress={() => setAsking(true)}>
            提问
          </Button>
        )}
      </Spread>
      <PagedList
        query={questions}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={(question) => <QuestionCard question={question} about={question.lessonTitle} />}
        empty={<EmptyState compact icon="message" title="这门课还没有人提问" />}
      />
      {isAsking && (
        <AskSheet courseId={courseId} lessonId={lessonId} onClose={() => setAsking(false)} />
      )}
    </Stack>
  );
}

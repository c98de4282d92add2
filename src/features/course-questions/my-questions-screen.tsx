import { type ReactElement, useState } from 'react';
import { useHeldCourses } from '@app/features/study/study-queries';
import { usePagedQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Chips } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import { AskSheet } from './ask-sheet';
import { QuestionCard } from './question-card';

type Role = 'asked' | 'answered';

const ROLES = [
  { value: 'asked', label: '我的提问' },
  { value: 'answered', label: '我的回答' },
] as const;

function Ask(): ReactElement {
  const { data: courses = [], isPending } = useHeldCourses();
  const [courseId, setCourseId] = useState<string>();

  function begin(): void {
    if (courses[0]) setCourseId(courses[0].courseId);
    else toast('加入课程后才能提问');
  }

  return (
    <>
      <BottomBar>
        <Button block size="large" loading={isPending} onPress={begin}>
          提问
        </Button>
      </BottomBar>
      {courseId && (
        <AskSheet courseId={courseId} onClose={() => setCourseId(undefined)}>
          <Chips
            wrap
            label="课程"
            options={courses.map((course) => ({ value: course.courseId, label: course.title }))}
            value={courseId}
            onChange={setCourseId}
          />
        </AskSheet>
      )}
    </>
  );
}

export function MyQuestionsScreen(): ReactElement {
  const [role, setRole] = useState<Role>('asked');
  return (
    <>
      <Tabs<Role> sticky label="问答" options={ROLES} value={role} onChange={setRole} />
      <PagedList
        query={usePagedQuery('GET /api/consumer-uc/QuestionsAndAnswerApp/GetMyQuestionPageList', {
          query: { role },
        })}
        className={INSET_STACK}
        keyOf={({ id }) => id}
        renderItem={(question) => <QuestionCard question={question} about={question.courseTitle} />}
        empty={
          <EmptyState
            icon="message"
            title={role === 'asked' ? '还没有提过问题' : '还没有回答过问题'}
          />
        }
      />
      <Ask />
    </>
  );
}

import { type ReactElement, useState } from 'react';
import { PostSheet } from '@app/features/moderation/post-sheet';
import { api } from '@app/lib/api';
import { requireLogin, useSession } from '@app/lib/auth';
import { goBack, navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { confirm } from '@app/platform/feedback';
import { Avatar } from '@app/ui/avatar';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { PraiseButton } from '@app/ui/praise-button';
import { RecordView } from '@app/ui/record-view';
import { Remark } from '@app/ui/remark';
import { Section } from '@app/ui/section';
import { SharingTag } from '@app/ui/sharing-tag';
import { Stack } from '@app/ui/stack';
import { Tag } from '@app/ui/tag';
import type { CourseAnswer, CourseQuestion } from '@contract/course-questions';
import { MAX_LENGTH } from './ask-sheet';
import { SHOWING_QUESTIONS } from './question-card';

const ANSWERS = 'GET /api/consumer-uc/QuestionsAndAnswerApp/GetAnswerPageList';

function DeleteButton(props: {
  id: string;
  question: string;
  onDeleted: () => unknown;
}): ReactElement {
  const remove = useApiMutation('DELETE /api/consumer-uc/QuestionsAndAnswerApp/DeletePost', {
    invalidates: SHOWING_QUESTIONS,
    onSuccess: props.onDeleted,
  });

  async function ask(): Promise<void> {
    if (await confirm({ content: props.question, confirmText: '删除', danger: true })) {
      remove.mutate({ query: { id: props.id } });
    }
  }

  return (
    <Button size="small" variant="text" loading={remove.isPending} onPress={() => void ask()}>
      删除
    </Button>
  );
}

function AnswerPraise({ answer }: { answer: CourseAnswer }): ReactElement {
  const praise = useApiMutation('PUT /api/consumer-uc/QuestionsAndAnswerApp/PraiseAnswer', {
    invalidates: [ANSWERS],
    toastError: false,
    hint: false,
  });
  return (
    <PraiseButton
      of={answer}
      onChange={(isPraised) => praise.mutateAsync({ body: { id: answer.id, isPraised } })}
    >
      有帮助
    </PraiseButton>
  );
}

function Post({
  post,
  action,
}: {
  post: CourseQuestion | CourseAnswer;
  action?: ReactElement;
}): ReactElement {
  const { author, text, createdAt, sharing, rejection } = post;
  const teacherTag = 'isTeacher' in post && post.isTeacher && <Tag tone="brand">老师</Tag>;
  return (
    <Remark
      title={author.name}
      avatar={<Avatar name={author.name} fileId={author.avatarId} sex={author.sex} size={32} />}
      tag={sharing === 'public' ? teacherTag : <SharingTag sharing={sharing} />}
      text={text}
      time={createdAt}
      reply={rejection ? { from: '未能公开的原因', text: rejection } : null}
      action={action}
    />
  );
}

function Answer({ answer }: { answer: CourseAnswer }): ReactElement {
  const action = answer.isMine ? (
    <DeleteButton
      id={answer.id}
      question="删除这个回答？"
      onDeleted={() => invalidateCalls(ANSWERS)}
    />
  ) : (
    <AnswerPraise answer={answer} />
  );
  return <Post post={answer} action={action} />;
}

function Thread({ question }: { question: CourseQuestion & { mayAnswer: boolean } }): ReactElement {
  const { id, courseId, courseTitle, lessonId, lessonTitle, isMine, mayAnswer, text } = question;
  const { isLoggedIn } = useSession();
  const [isAnswering, setAnswering] = useState(false);
  const answers = usePagedQuery(ANSWERS, { query: { id } });
  useShareCard({ title: text });

  const toSource = (): void =>
    void (lessonId && mayAnswer
      ? navigate('coursePlay', { courseId, chapterId: lessonId })
      : navigate('courseDetails', { id: courseId }));
  const removal = isMine ? (
    <DeleteButton id={id} question="删除这个问题和它的全部回答？" onDeleted={goBack} />
  ) : undefined;

  return (
    <>
      <Stack inset>
        <CellGroup>
          <Cell
            icon="course"
            title={courseTitle}
            description={lessonTitle ?? undefined}
            onPress={toSource}
          />
        </CellGroup>
        <Post post={question} action={removal} />
        <Section title="回答" subtitle={answers.total > 0 ? `${answers.total} 个` : undefined}>
          <PagedList
            query={answers}
            keyOf={(answer) => answer.id}
            renderItem={(answer) => <Answer answer={answer} />}
            empty={<EmptyState compact icon="message" title="还没有回答" />}
          />
        </Section>
      </Stack>
      {(mayAnswer || !isLoggedIn) && (
        <BottomBar>
          <Button block size="large" onPress={() => void requireLogin().then(setAnswering)}>
            {isMine ? '补充或追问' : '我来回答'}
          </Button>
        </BottomBar>
      )}
      {isAnswering && mayAnswer && (
        <PostSheet
          title={isMine ? '补充或追问' : '写回答'}
          placeholder="说说你的理解"
          name={`course-answer:${id}`}
          maxLength={MAX_LENGTH}
          invalidates={[...SHOWING_QUESTIONS, ANSWERS]}
          send={(draft) =>
            api('POST /api/consumer-uc/QuestionsAndAnswerApp/PutAnswer', {
              body: { ...draft, questionId: id },
            })
          }
          onClose={() => setAnswering(false)}
        />
      )}
    </>
  );
}

export function QuestionScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-uc/QuestionsAndAnswerApp/GetQuestionDetail', {
    query: { id },
  });
  return (
    <RecordView query={query} noun="问题" icon="message">
      {(question) => <Thread question={question} />}
    </RecordView>
  );
}

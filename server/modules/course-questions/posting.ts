import { and, eq } from 'drizzle-orm';
import type { NewAnswer, NewQuestion } from '@contract/course-questions';
import type { Sharing } from '@contract/shared-text';
import type { Platform } from '@contract/switches';
import { findLesson, listTeachers, readVisibleCourse } from '@server/modules/courses';
import { defineSharedText, PUBLIC, WAITING } from '@server/modules/moderation';
import { notify } from '@server/modules/notices';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { forbidden, notFound } from '@server/runtime/errors';
import { excerptOf } from '@server/runtime/excerpt';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { readQuestion } from './reading';
import { answerPraises as praises, coursePosts as posts, type Post } from './tables';

const POSTING: RateLimit = {
  name: 'course-posts',
  max: 100,
  windowMs: DAY_MS,
  message: '24 小时内最多提问和回答 100 次，请稍后再试',
};

type Posted = Sharing & { id: string };
type Place = Pick<Post, 'courseId'> & Partial<Pick<Post, 'lessonId' | 'questionId'>>;

export async function readPost(id: string): Promise<Post> {
  return foundRow(
    await db().select().from(posts).where(eq(posts.id, id)),
    '内容不存在，可能已被删除',
  );
}

async function announce({
  id,
  userId,
  courseId,
  questionId,
  isTeacher,
  text,
}: Post): Promise<void> {
  const readerIds = questionId
    ? [(await readPost(questionId)).userId]
    : (await listTeachers([courseId])).map((teacher) => teacher.id);
  const answered = isTeacher ? '老师回答了你的问题' : '有同学回答了你的问题';
  const words = { title: questionId ? answered : '有学员提问', content: excerptOf(text) };
  for (const readerId of readerIds.filter((one) => one !== userId)) {
    await notify(readerId, '212-3', { id: questionId ?? id }, words);
  }
}

const sharedPost = defineSharedText({
  name: 'course-questions.post',
  label: '课程问答',
  async settle({ subjectId }, outcome) {
    const isWaiting = and(eq(posts.id, subjectId), eq(posts.sharing, 'waiting'));
    const [post] = await db().update(posts).set(outcome).where(isWaiting).returning();
    if (post?.sharing === 'public') await announce(post);
  },
});

function publish(
  userId: string,
  { requestKey, platform, text }: { requestKey: string; platform: Platform; text: string },
  findPlace: () => Promise<Place>,
): Promise<Posted> {
  const id = idFor(userId, requestKey);
  return sharedPost.publish(
    posts,
    { authorId: userId, subjectId: id, platform, text },
    async () => {
      const place = await findPlace();
      await spend(POSTING, userId);
      await db()
        .insert(posts)
        .values({ id, userId, text, ...place, ...WAITING });
    },
  );
}

/** Opens its own transactions. */
export function ask(userId: string, draft: NewQuestion & { platform: Platform }): Promise<Posted> {
  return publish(userId, draft, async () => {
    const { id: courseId, access } = await readVisibleCourse(draft.courseId, userId);
    if (access.state !== 'active') throw forbidden('加入课程后才能提问');
    const lessonId = draft.chapterId;
    if (lessonId && (await findLesson(lessonId))?.courseId !== courseId)
      throw notFound('课时不存在');
    return { courseId, lessonId };
  });
}

/** Opens its own transactions. */
export function answer(userId: string, draft: NewAnswer & { platform: Platform }): Promise<Posted> {
  return publish(userId, draft, async () => {
    const { id, courseId, mayAnswer, sharing } = await readQuestion(userId, draft.questionId);
    if (!mayAnswer) throw forbidden(sharing === 'public' ? '加入课程后才能回答' : '问题还没有公开');
    return { courseId, questionId: id };
  });
}

export async function answerAsTeacher(
  userId: string,
  question: Post,
  text: string,
): Promise<string> {
  const { id: questionId, courseId } = question;
  const row = { userId, courseId, questionId, text, isTeacher: true, ...PUBLIC };
  const post = onlyRow(await db().insert(posts).values(row).returning());
  await announce(post);
  return post.id;
}

export async function deletePost(userId: string, id: string): Promise<void> {
  if ((await readPost(id)).userId !== userId) throw forbidden('只能删除自己发布的内容');
  await sharedPost.withdraw(id);
  await db().delete(posts).where(eq(posts.id, id));
}

export async function praise(userId: string, id: string, isPraised: boolean): Promise<void> {
  const { id: answerId, questionId, sharing, userId: authorId, text } = await readPost(id);
  if (!questionId || sharing !== 'public') throw notFound('回答不存在，可能已被删除');
  await readQuestion(userId, questionId);
  if (!isPraised) {
    await db()
      .delete(praises)
      .where(and(eq(praises.answerId, answerId), eq(praises.userId, userId)));
    return;
  }
  await db().insert(praises).values({ answerId, userId }).onConflictDoNothing();
  if (authorId === userId) return;
  const words = { title: '你的回答被点赞了', content: excerptOf(text) };
  await notify(authorId, '104-2', { id: questionId }, words, idFor('praised', answerId, userId));
}

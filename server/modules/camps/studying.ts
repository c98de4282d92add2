import { and, eq } from 'drizzle-orm';
import type { Started } from '@contract/attempts';
import type { MyCamp, MyTask } from '@contract/camps';
import type { PlayInfo } from '@contract/player';
import { attempts, claimOpenAttempt } from '@server/modules/attempts';
import { readAccess } from '@server/modules/entitlements';
import { readVisibleOffering } from '@server/modules/offerings';
import { isHeldForExam, readPaper, startPaperAttempt } from '@server/modules/papers';
import { admit, playInfoOf } from '@server/modules/player';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { conflict, forbidden } from '@server/runtime/errors';
import { schoolDay } from '@server/runtime/time';
import { findPlace } from './places';
import { measureCamps, measureMembers } from './progress';
import { readSchedule, tasksOf } from './schedule';
import { campPlaces, campTasks, type StoredTerm } from './tables';

type Membership = MyCamp & { term: StoredTerm; isActive: boolean };

export async function readMyCamp(userId: string, campId: string): Promise<Membership> {
  const { id, title } = await readVisibleOffering(campId, userId, ['camp']);
  const place = await findPlace(userId, id);
  if (!place?.isTaken) throw forbidden('报名后才能进入训练营', { reason: 'not-a-member' });
  const schedule = await readSchedule(id);
  return {
    ...(await measureMembers(schedule, place.term, [userId]))(userId),
    id,
    title,
    term: place.term,
    today: schoolDay(),
    unlockRule: schedule.unlockRule,
    isActive: (await readAccess(userId, id)).state === 'active',
  };
}

async function readOpenTask(userId: string, campId: string, nodeId: string): Promise<MyTask> {
  const { days, isActive } = await readMyCamp(userId, campId);
  const matches = tasksOf(days).filter(({ id }) => id === nodeId);
  const task = foundRow(matches, '这项任务不存在，可能已被调整');
  if (!isActive) throw forbidden('训练营已到期', { reason: 'lesson-locked' });
  if (task.state === 'locked') throw forbidden('这项任务还没有解锁', { reason: 'lesson-locked' });
  return task;
}

export async function openLessonTask(
  userId: string,
  campId: string,
  nodeId: string,
): Promise<PlayInfo> {
  await readOpenTask(userId, campId, nodeId);
  // What comes next is the camp's to say, and not the course's.
  return { ...(await playInfoOf(await admit(userId, { lessonId: nodeId }))), next: null };
}

export async function startTestTask(
  userId: string,
  campId: string,
  nodeId: string,
): Promise<Started> {
  await readOpenTask(userId, campId, nodeId);
  const paper = await readPaper(nodeId);
  const open = await claimOpenAttempt(userId, 'camp', campId, eq(attempts.paperId, paper.id));
  if (open) return open;
  // Staff may have made an exam of the paper since the camp was saved.
  if (await isHeldForExam(paper)) throw conflict('这份试卷已安排为考试，暂时不能在训练营里作答');
  return startPaperAttempt(userId, paper, { kind: 'camp', sourceId: campId, endsAt: null });
}

/** Whether any of the person's camps has unlocked this lesson. */
export async function holdsCampPass(userId: string, lessonId: string): Promise<boolean> {
  const candidates = await db()
    .select({ campId: campTasks.campId, state: products.state })
    .from(campTasks)
    .innerJoin(campPlaces, eq(campPlaces.campId, campTasks.campId))
    .innerJoin(products, eq(products.id, campTasks.campId))
    .where(and(eq(campTasks.lessonId, lessonId), eq(campPlaces.userId, userId)));
  for (const { campId, state } of candidates) {
    if (state === 'draft' || (await readAccess(userId, campId)).state !== 'active') continue;
    const tasks = tasksOf((await measureCamps(userId, [campId])).get(campId)?.days ?? []);
    if (tasks.some((task) => task.id === lessonId && task.state !== 'locked')) return true;
  }
  return false;
}

import type { TourStop } from '@contract/demo';
import { findAccountByPhone } from '@server/modules/accounts';
import {
  DEMO_COURSE_TITLES,
  findDemoCourse,
  listLessons,
  type DemoCourseKey,
  type OrderedLesson,
} from '@server/modules/courses';
import { DEMO_PHONES } from '@server/modules/demo';
import { transaction } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { recordStudy } from './record-study';

const READING_MS = 4 * MINUTE_MS;

/** The demo learner's lessons done in each course. The last course is the one to carry on with. */
const LEARNER_PLAN: [DemoCourseKey, number][] = [
  ['study-method', 2],
  ['accounting-practice', 1.4],
];

/** One sitting, in which the person went through this share of the lesson. */
async function sit(
  userId: string,
  lesson: OrderedLesson,
  { share, agoMs }: { share: number; agoMs: number },
): Promise<void> {
  const studiedMs = Math.round((lesson.durationMs ?? READING_MS) * share);
  const ticket = { lessonId: lesson.id, openedAt: fromNow(-agoMs - studiedMs) };
  await recordStudy(userId, ticket, {
    sittingId: newId(),
    sequence: 1,
    ageMs: agoMs,
    studiedMs,
    watched: [[0, studiedMs]],
    positionMs: studiedMs,
    hasReachedEnd: share === 1,
  });
}

/** A lesson a day from the course's start. A fraction leaves the last one part-way. */
async function study(
  userId: string,
  courseId: string,
  { lessonsDone, lastAgoMs }: { lessonsDone: number; lastAgoMs: number },
): Promise<void> {
  const begun = (await listLessons(courseId)).slice(0, Math.ceil(lessonsDone));
  for (const [index, lesson] of begun.entries()) {
    const agoMs = lastAgoMs + (begun.length - 1 - index) * DAY_MS;
    await sit(userId, lesson, { share: Math.min(1, lessonsDone - index), agoMs });
  }
}

/** The demo learner's own study. The dashboard's demo gives the classmates their history. */
export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const learner = await findAccountByPhone(DEMO_PHONES.learner);
    if (!learner) throw new Error('The demo school has no learner');

    for (const [index, [key, lessonsDone]] of LEARNER_PLAN.entries()) {
      const lastAgoMs = (LEARNER_PLAN.length - 1 - index) * HOUR_MS;
      await study(learner.id, (await findDemoCourse(key)).id, { lessonsDone, lastAgoMs });
    }
  });
}

export function tour(): Promise<TourStop[]> {
  const expect = DEMO_COURSE_TITLES['accounting-practice'];
  return Promise.resolve([
    { route: '/pages/study/index', query: '', account: DEMO_PHONES.learner, expect },
  ]);
}

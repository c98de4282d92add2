import type { TourStop } from '@contract/demo';
import { findDemoCourse, listLessons } from '@server/modules/courses';
import { DEMO_PHONES } from '@server/modules/demo';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { routes } from './routes';

async function tour(): Promise<TourStop[]> {
  const course = await findDemoCourse('accounting-practice');
  const lesson = onlyRow(await listLessons(course.id));
  return [
    {
      route: '/pages-course/pages-course-play/pages-course-play',
      query: `courseId=${course.id}&chapterId=${lesson.id}`,
      account: DEMO_PHONES.learner,
      expect: lesson.title,
    },
  ];
}

export const playerModule: Module = { routes, tour };

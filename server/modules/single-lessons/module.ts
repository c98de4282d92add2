import { DEMO_PHONES } from '@contract/demo';
import { findDemoCourse, listLessons } from '@server/modules/courses';
import { hasEntitlement } from '@server/modules/entitlements';
import { registerSaleRules } from '@server/modules/orders';
import { registerLessonPass } from '@server/modules/player';
import { registerProductKind, registerProgressReader } from '@server/modules/products';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { lessonKind, readLessonProgress } from './kind';
import { loadObjections } from './offers';
import { followCourse, priceLessons } from './pricing';
import { routes } from './routes';

registerProductKind('lesson', lessonKind);
registerProgressReader('lesson', readLessonProgress);
registerSaleRules('lesson', { loadObjections });
registerLessonPass(hasEntitlement);

const DEMO_COURSE = 'financial-management';
const DEMO_PRICE_FEN = 2900;

export const singleLessonsModule: Module = {
  routes,
  jobs: [followCourse],
  seedDemo: () =>
    transaction(async () => {
      const course = await findDemoCourse(DEMO_COURSE);
      const paid = (await listLessons(course.id)).filter(({ isTrial }) => !isTrial);
      const prices = paid.map(({ id }) => ({ id, priceFen: DEMO_PRICE_FEN }));
      await priceLessons(course, prices);
    }),
  async tour() {
    const { id, title } = await findDemoCourse(DEMO_COURSE);
    const route = '/pages-course/course-subscription/index';
    return [{ route, query: `id=${id}`, account: DEMO_PHONES.learner, expect: title }];
  },
};

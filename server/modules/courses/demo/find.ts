import { eq } from 'drizzle-orm';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { readCourse, type Course } from '../records';

/** The demo's courses. Each one's cover is the demo asset `cover-KEY`. */
export const DEMO_COURSE_TITLES = {
  'accounting-practice': '初级会计实务 · 基础精讲班',
  'economic-law': '经济法基础 · 考点精讲班',
  'intermediate-accounting': '中级会计实务 · 全程班',
  'financial-management': '财务管理 · 计算题专项班',
  'teacher-quality': '综合素质 · 基础精讲班',
  'teacher-knowledge': '教育知识与能力 · 考前冲刺班',
  'teacher-interview': '教资面试 · 试讲答辩班',
  'study-method': '高效备考方法公开课',
} as const;
export type DemoCourseKey = keyof typeof DEMO_COURSE_TITLES;

/**
 * For other modules' demo content. The demo learner owns `accounting-practice`, `study-method` and
 * `intermediate-accounting`.
 */
export async function findDemoCourse(key: DemoCourseKey): Promise<Course> {
  const title = DEMO_COURSE_TITLES[key];
  const rows = await db()
    .select({ id: products.id })
    .from(products)
    .where(eq(products.title, title))
    .orderBy(products.id);
  return readCourse(foundRow(rows, `演示课程“${title}”不存在`).id);
}

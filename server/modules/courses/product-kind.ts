import { grantEntitlement, ownedProductIds } from '@server/modules/entitlements';
import type { ProductKind } from '@server/modules/products';
import { measureCourses } from './catalogue';
import { managedCourseCondition } from './management';
import { listTeachers } from './teachers';

export const courseKind: ProductKind = {
  objectType: 1,
  deliver: grantEntitlement,
  managedBy: managedCourseCondition,
  async present(ids, viewerId) {
    const teachers = await listTeachers(ids);
    const sizeOf = await measureCourses(ids);
    const owned = await ownedProductIds(viewerId, ids);
    return (id) => ({
      byline: teachers
        .filter(({ courseId }) => courseId === id)
        .map(({ name }) => name)
        .join('、'),
      extent: `${sizeOf(id).lessonCount} 课时`,
      isOwned: owned.has(id),
    });
  },
};

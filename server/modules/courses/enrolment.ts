import { createHash } from 'node:crypto';
import type { ProductAccess } from '@contract/entitlements';
import { hasLapsed, readAccess } from '@server/modules/entitlements';
import { deliverProduct } from '@server/modules/products';
import { transaction } from '@server/runtime/context';
import { badRequest, forbidden, gone, invalidField } from '@server/runtime/errors';
import { resetLimit, spend, type RateLimit } from '@server/runtime/rate-limits';
import { MINUTE_MS } from '@server/runtime/time';
import { readVisibleCourse, type Course } from './records';

const PASSWORD_ATTEMPTS: RateLimit = {
  name: 'course-password',
  max: 5,
  windowMs: 15 * MINUTE_MS,
  message: '课程密码 15 分钟内最多尝试 5 次，请稍后再试',
};

export function isEnrolmentOpen(course: Course): boolean {
  return course.state === 'published' && !hasLapsed(course);
}

function assertEnrolmentOpen(course: Course): void {
  if (isEnrolmentOpen(course)) return;
  throw gone(course.state === 'published' ? `课程已于 ${course.validUntil} 结课` : '课程已下架');
}

export async function joinFreeCourse(userId: string, courseId: string): Promise<ProductAccess> {
  const course = await readVisibleCourse(courseId, userId);
  if (course.access.state === 'active') return course.access;
  assertEnrolmentOpen(course);
  if (course.priceFen > 0) throw forbidden('这是付费课程，开通后才能学习', { reason: 'paid' });
  if (course.password) throw forbidden('这门课程需要输入密码才能加入', { reason: 'password' });
  await deliverProduct(course, { userId, source: 'free' });
  return readAccess(userId, courseId);
}

/** Chinese keyboards type full-width letters, and phones capitalise the first one. */
function fingerprint(password: string): string {
  return createHash('sha256').update(password.normalize('NFKC').toLowerCase()).digest('hex');
}

/** Opens its own transactions, so that a wrong guess is counted although it is refused. */
export async function unlockCourse(
  userId: string,
  courseId: string,
  password: string,
): Promise<ProductAccess> {
  const guesser = `${userId}:${courseId}`;
  const { remaining } = await transaction(() => spend(PASSWORD_ATTEMPTS, guesser));

  return transaction(async () => {
    const course = await readVisibleCourse(courseId, userId);
    if (course.access.state !== 'active') {
      assertEnrolmentOpen(course);
      if (!course.password) throw badRequest('这门课程没有设置密码');
      const sourceId = fingerprint(course.password);
      if (fingerprint(password) !== sourceId) {
        const advice = remaining > 0 ? `还可以再试 ${remaining} 次` : '请稍后再试';
        throw invalidField('password', `密码不正确，${advice}`);
      }
      // With the password as its source, typing it again cannot outlast an expiry or a revocation.
      await deliverProduct(course, { userId, source: 'password', sourceId });
    }
    const access = await readAccess(userId, courseId);
    if (access.state !== 'active') throw forbidden('你已用过这个密码，如需继续学习请联系学校');
    await resetLimit(PASSWORD_ATTEMPTS, guesser);
    return access;
  });
}

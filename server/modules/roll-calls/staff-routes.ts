import { and, eq, gt } from 'drizzle-orm';
import type { RollCallRow } from '@contract/roll-calls';
import { readAccount } from '@server/modules/accounts';
import { assertMayManageCourse, managedCourseCondition } from '@server/modules/courses';
import { readAccess } from '@server/modules/entitlements';
import { db, now } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { route, type StaffMember } from '@server/runtime/http/route';
import { listAttendance } from './attendance';
import { issueCode } from './codes';
import { isPresence, markPresent, openRollCall, readRollCall, selectRollCalls } from './records';
import { presences, rollCalls } from './tables';

async function readManaged(member: StaffMember, id: string): Promise<RollCallRow> {
  const rollCall = await readRollCall(id);
  await assertMayManageCourse(member, rollCall.courseId);
  return rollCall;
}

export const staffRoutes = [
  route('GET /api/admin/roll-calls', ({ caller, query: { courseId, ...page } }) => {
    const isWanted = courseId ? eq(rollCalls.courseId, courseId) : undefined;
    return selectPage(selectRollCalls(and(managedCourseCondition(caller), isWanted)), page);
  }),

  route('POST /api/admin/roll-calls', async ({ caller, body, audit }) => {
    await assertMayManageCourse(caller, body.courseId);
    audit({ target: body.title });
    return openRollCall(body);
  }),

  route('GET /api/admin/roll-calls/{id}', async ({ caller, params }) => {
    const rollCall = await readManaged(caller, params.id);
    return { ...rollCall, code: rollCall.isOpen ? issueCode(rollCall.id) : null };
  }),

  route('POST /api/admin/roll-calls/{id}/close', async ({ caller, params, audit }) => {
    const { id, title } = await readManaged(caller, params.id);
    await db()
      .update(rollCalls)
      .set({ closesAt: now() })
      .where(and(eq(rollCalls.id, id), gt(rollCalls.closesAt, now())));
    audit({ target: title });
  }),

  route('GET /api/admin/roll-calls/{id}/attendance', async ({ caller, params, query }) =>
    listAttendance(caller, await readManaged(caller, params.id), query),
  ),

  route(
    'PUT /api/admin/roll-calls/{id}/attendance/{userId}',
    async ({ caller, params: { id, userId }, body, audit }) => {
      const { title, courseId } = await readManaged(caller, id);
      if (!body.isPresent) await db().delete(presences).where(isPresence(id, userId));
      else if ((await readAccess(userId, courseId)).state === 'none')
        throw notFound('这门课没有这位学员');
      else await markPresent(id, userId, true);
      const { name } = await readAccount(userId);
      const target = `${title}：${name}（${body.isPresent ? '出勤' : '缺勤'}）`;
      audit({ target, people: [{ id: userId, name }] });
    },
  ),
];

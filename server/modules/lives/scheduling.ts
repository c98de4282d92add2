import { eq } from 'drizzle-orm';
import type { LiveEdit, NewLive } from '@contract/lives-staff';
import {
  appendLesson,
  assertMayManageCourse,
  changeLesson,
  lessons,
  type Course,
} from '@server/modules/courses';
import { defineRoomKind, reopenRoom, tellRoom } from '@server/modules/live-rooms';
import { admit } from '@server/modules/player';
import { describeUnshown } from '@server/modules/products';
import { recordAttendance } from '@server/modules/study';
import { db, now } from '@server/runtime/context';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import type { StaffMember } from '@server/runtime/http/route';
import { MINUTE_MS, showMinute } from '@server/runtime/time';
import { readLive, type StoredLive } from './listing';
import { announceNewTime, reserveForSubscribers } from './reservations';
import { lives } from './tables';

export async function readManagedLive(member: StaffMember, id: string): Promise<StoredLive> {
  const live = await readLive(id);
  await assertMayManageCourse(member, live.courseId);
  return live;
}

const openRoom = defineRoomKind('lesson', {
  admit: (userId, lessonId) => admit(userId, { lessonId }),
  admitHost: async (member, id) => (await readManagedLive(member, id)).title,
  onWatched: ({ userId, roomId, enteredAt, watchedMs }) =>
    recordAttendance(userId, { lessonId: roomId, since: enteredAt, watchedMs }),
});

type Fields = Omit<LiveEdit, 'version'>;

function columnsOf({
  startsAt,
  durationMinutes,
  streamUrl,
}: Fields): Omit<typeof lives.$inferInsert, 'id'> {
  const endsAt = new Date(Date.parse(startsAt) + durationMinutes * MINUTE_MS);
  return { startsAt: new Date(startsAt), endsAt, streamUrl };
}

function assertNotOver(fields: Fields): void {
  if (columnsOf(fields).endsAt <= now()) throw invalidField('startsAt', '这个时间已经过去了');
}

/** The caller holds the course's lock. */
export async function scheduleLive(course: Course, draft: NewLive): Promise<{ id: string }> {
  const { title, isTrial, chapterId } = draft;
  assertNotOver(draft);
  const { id } = await appendLesson(course, chapterId, { title, isTrial, kind: 'live' });
  await db()
    .insert(lives)
    .values({ id, ...columnsOf(draft) });
  await openRoom(id);
  await reserveForSubscribers(await readLive(id));
  return { id };
}

export async function editLive(before: StoredLive, edit: LiveEdit): Promise<FieldChange[]> {
  const { id } = before;
  await claimVersion(lessons, eq(lessons.id, id), edit.version);
  const isMoved = Date.parse(edit.startsAt) !== Date.parse(before.startsAt);
  if (isMoved) assertNotOver(edit);
  await changeLesson(id, { title: edit.title, isTrial: edit.isTrial });
  await db().update(lives).set(columnsOf(edit)).where(eq(lives.id, id));

  if (isMoved && before.state === 'ended' && new Date(edit.startsAt) > now()) await reopenRoom(id);
  const after = await readLive(id);
  if (isMoved && after.state === 'upcoming') await announceNewTime(after);
  tellRoom('LiveRoomChanged', { roomId: id });
  return [
    ...describeChanges(before, after, {
      title: '名称',
      isTrial: '公开课',
      startsAt: ['开始时间', showMinute],
      endsAt: ['结束时间', showMinute],
    }),
    ...describeUnshown('直播地址', before.streamUrl, after.streamUrl),
  ];
}

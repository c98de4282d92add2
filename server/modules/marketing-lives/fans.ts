import { and, eq, sql } from 'drizzle-orm';
import { REMINDER_LEAD_MINUTES } from '@contract/lives';
import { recordLead } from '@server/modules/leads';
import { reopenRoom } from '@server/modules/live-rooms';
import { cancelReminders, notify, scheduleReminder } from '@server/modules/notices';
import { db, now } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { MINUTE_MS, showMinute } from '@server/runtime/time';
import { readAnyShow, readShow, type StatedShow } from './reading';
import { fans, type StoredShow } from './tables';

const FAN_KEY = [fans.schoolId, fans.showId, fans.userId];

const reminderKey = (showId: string): string => `marketing-live:${showId}`;

function remind(userId: string, { id, title, startsAt, endsAt }: StatedShow): Promise<void> {
  const dueAt = new Date(Date.parse(startsAt) - REMINDER_LEAD_MINUTES * MINUTE_MS);
  return scheduleReminder({
    key: reminderKey(id),
    dueAt,
    usefulForMs: Date.parse(endsAt) - dueAt.getTime(),
    userId,
    pushId: '202-1',
    params: { marketingId: id },
    text: { title: '直播即将开始', content: `“${title}”${showMinute(startsAt)} 开播。` },
  });
}

export async function reserve(
  userId: string,
  { id, isReserved, sharerId }: { id: string; isReserved: boolean; sharerId?: string },
): Promise<void> {
  const show = await readShow(userId, id);
  if (show.isReserved === isReserved) return;
  if (isReserved && show.state !== 'upcoming') throw conflict('直播已经开始或结束，不用预约了');
  await db()
    .insert(fans)
    .values({ showId: show.id, userId, isReserved })
    .onConflictDoUpdate({ target: FAN_KEY, set: { isReserved } });
  if (!isReserved) return cancelReminders(reminderKey(show.id), userId);
  await remind(userId, show);
  await recordLead({ source: show, userId, sharerId });
}

export async function like(userId: string, showId: string, likeCount: number): Promise<void> {
  await db()
    .insert(fans)
    .values({ showId, userId, likeCount })
    .onConflictDoUpdate({
      target: FAN_KEY,
      set: { likeCount: sql`greatest(${fans.likeCount}, ${likeCount})` },
    });
}

/** Tells those who reserved of a new time, or that it is off. */
export async function announceChange(before: StoredShow, after: StoredShow): Promise<void> {
  if (before.isOn === after.isOn && +before.startsAt === +after.startsAt) return;
  const isPutOff = +before.startsAt !== +after.startsAt && after.startsAt > now();
  if (isPutOff && !after.replayId) await reopenRoom(after.id);
  const show = await readAnyShow(after.id);
  await cancelReminders(reminderKey(show.id));
  if (show.state !== 'upcoming') return;
  const holders = await db()
    .select()
    .from(fans)
    .where(and(eq(fans.showId, show.id), eq(fans.isReserved, true)));
  for (const { userId } of holders) {
    if (show.isOn) {
      const content = `“${show.title}”定在 ${showMinute(show.startsAt)}。`;
      await notify(userId, '202-1', { marketingId: show.id }, { title: '直播时间有变', content });
      await remind(userId, show);
    } else if (before.isOn) {
      const content = `你预约的“${show.title}”已经取消。`;
      await notify(userId, '0-1', {}, { title: '直播取消了', content });
    }
  }
}

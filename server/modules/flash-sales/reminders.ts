import { and, eq, gt } from 'drizzle-orm';
import type { NoticeText } from '@contract/notices';
import type { ProductType } from '@contract/products';
import {
  activityMoved,
  activityStopped,
  lockActivity,
  showTime,
  statusOf,
  type StoredActivity,
} from '@server/modules/activities';
import { cancelReminders, scheduleReminder } from '@server/modules/notices';
import { readProduct, type Product } from '@server/modules/products';
import { db, transaction } from '@server/runtime/context';
import { defineJob, listenTo } from '@server/runtime/jobs/define';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { reservations } from './tables';

export const REMINDER_LEAD_MINUTES = 5;
const BATCH_SIZE = 100;

/** Other products have no push id of their own, so their reminder is read in the inbox. */
export function pushIdFor(type: ProductType): '204-1' | '204-2' | '204-3' | '204-4' | '0-1' {
  if (type === 'course') return '204-1';
  if (type === 'series') return '204-2';
  if (type === 'article') return '204-3';
  return type === 'paper' ? '204-4' : '0-1';
}

export const reminderKey = (activityId: string): string => `flash-sale:${activityId}`;

const textOf = (activity: StoredActivity, product: Product): NoticeText => ({
  title: '秒杀即将开始',
  content: `“${product.title}”${showTime(activity.startsAt)} 开抢。`,
});

export async function remind(userIds: string[], activity: StoredActivity): Promise<void> {
  const product = await readProduct(activity.productId);
  const dueAt = new Date(activity.startsAt.getTime() - REMINDER_LEAD_MINUTES * MINUTE_MS);
  const reminder = {
    key: reminderKey(activity.id),
    dueAt,
    usefulForMs: Math.min(activity.endsAt.getTime() - dueAt.getTime(), HOUR_MS),
    pushId: pushIdFor(product.type),
    params: { id: product.id },
    text: textOf(activity, product),
  };
  for (const userId of userIds) await scheduleReminder({ ...reminder, userId });
}

interface Batch {
  activityId: string;
  afterUserId?: string;
}

/** It reads the activity afresh, so a batch that is late or repeated writes what holds now. */
async function remindBatch({ activityId, afterUserId }: Batch): Promise<void> {
  const activity = await lockActivity(activityId);
  if (statusOf(activity) === 'stopped') return;
  const isNext = afterUserId ? gt(reservations.userId, afterUserId) : undefined;
  const people = await db()
    .select({ userId: reservations.userId })
    .from(reservations)
    .where(and(eq(reservations.activityId, activityId), isNext))
    .orderBy(reservations.userId)
    .limit(BATCH_SIZE);
  const userIds = people.map(({ userId }) => userId);
  await remind(userIds, activity);
  const last = userIds[BATCH_SIZE - 1];
  if (last) remindRest.enqueue({ activityId, afterUserId: last });
}

const remindRest = defineJob<Batch>('flash-sales.remind-rest', (batch) =>
  transaction(() => remindBatch(batch)),
);

export const reminderJobs = [
  remindRest,
  // Even those who were told the old time are told the new one.
  listenTo(activityMoved, 'flash-sales.move-reminders', remindBatch),
  listenTo(activityStopped, 'flash-sales.cancel-reminders', ({ activityId }) =>
    cancelReminders(reminderKey(activityId)),
  ),
];

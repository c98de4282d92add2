import { eq } from 'drizzle-orm';
import type { NoticeText } from '@contract/notices';
import type { PushId } from '@contract/pushes';
import { currentSchool, db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { schoolTime } from '@server/runtime/time';
import { findOpenId } from './channels';
import { fillFields } from './fields';
import { holdersOf, spendGrant } from './grants';
import { sendMessageJob } from './sending';
import { messageTemplates, waitingMessages } from './tables';

interface Recipient {
  userId: string;
  /** What the message opens, without a leading slash. */
  page: string;
}

/** Spends a grant and queues a message, on each platform where the person has one and is known. */
export async function queueSubscribeMessages(
  recipients: Recipient[],
  pushId: PushId,
  { title, content }: NoticeText,
): Promise<void> {
  const templates = await db()
    .select()
    .from(messageTemplates)
    .where(eq(messageTemplates.pushId, pushId))
    .orderBy(messageTemplates.platform);
  const userIds = recipients.map(({ userId }) => userId);

  for (const template of templates) {
    const { platform, templateId } = template;
    const data = fillFields(template, {
      '{标题}': title,
      '{内容}': content,
      '{时间}': schoolTime().format('YYYY-MM-DD HH:mm'),
      '{学校}': currentSchool().name,
    });
    const holders = await holdersOf(template, userIds);
    for (const { userId, page } of recipients) {
      if (!holders.has(userId) || !(await findOpenId(userId, platform))) continue;
      if (!(await spendGrant({ userId, platform, templateId }))) continue;
      const id = newId();
      await db().insert(waitingMessages).values({ id, userId, platform, templateId, page, data });
      sendMessageJob.enqueue({ messageId: id });
    }
  }
}

import { and, eq, isNull } from 'drizzle-orm';
import type { RemarkDraft, Thread } from '@contract/remarks';
import type { Sharing } from '@contract/shared-text';
import type { Platform } from '@contract/switches';
import { findCampaigns } from '@server/modules/campaigns';
import { candidateServices as services } from '@server/modules/candidate-services';
import { assertNotMuted, defineSharedText, WAITING } from '@server/modules/moderation';
import { readVisibleOffering } from '@server/modules/offerings';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow } from '@server/runtime/database/queries';
import { remarks } from './tables';

export const REMARK_GONE = '评论不存在或已删除';

const sharedRemark = defineSharedText({
  name: 'remarks.remark',
  label: '图文或服务的评论',
  async settle({ subjectId }, outcome) {
    await db()
      .update(remarks)
      .set(outcome)
      .where(and(eq(remarks.id, subjectId), eq(remarks.sharing, 'waiting')));
  },
});

/** Refuses a thread that the person may not see. Gives the title of what it is about. */
export async function openThread(
  viewerId: string | null,
  { objectId, parentId }: Thread,
): Promise<string> {
  if (parentId) {
    const isIt = and(
      eq(remarks.id, parentId),
      eq(remarks.objectId, objectId),
      isNull(remarks.parentId),
      eq(remarks.sharing, 'public'),
    );
    foundRow(await db().select().from(remarks).where(isIt).for('key share'), REMARK_GONE);
  }
  const [service] = await findCampaigns(
    services,
    and(eq(services.id, objectId), eq(services.isOn, true)),
  );
  return (service ?? (await readVisibleOffering(objectId, viewerId, ['article']))).title;
}

/** Call it outside a transaction. */
export function writeRemark(
  userId: string,
  platform: Platform,
  { requestKey, ...draft }: RemarkDraft,
): Promise<Sharing & { id: string }> {
  const id = idFor('remark', userId, requestKey);
  return sharedRemark.publish(
    remarks,
    { authorId: userId, subjectId: id, platform, text: draft.text },
    async () => {
      await assertNotMuted(userId);
      const objectTitle = await openThread(userId, draft);
      await db()
        .insert(remarks)
        .values({ id, userId, objectTitle, ...draft, ...WAITING });
    },
  );
}

export async function deleteRemark(userId: string, id: string): Promise<void> {
  const isOwn = and(eq(remarks.id, id), eq(remarks.userId, userId));
  foundRow(await db().select().from(remarks).where(isOwn), REMARK_GONE);
  await sharedRemark.withdraw(id);
  await db().delete(remarks).where(isOwn);
}

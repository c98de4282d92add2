import { eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { inWords, personRows, type Merge, type PersonalData } from '@server/runtime/personal-data';
import { mutes, submissions } from './tables';

const STATE_WORDS = {
  checking: '检测中',
  waiting: '等待审核',
  approved: '已通过',
  rejected: '已驳回',
  superseded: '已修改或撤回',
};

async function moveSubmissions({ keptId, absorbedId }: Merge): Promise<void> {
  // Approving a name or an avatar for the absorbed account would undo its anonymity.
  await db().delete(submissions).where(eq(submissions.subjectId, absorbedId));
  await db()
    .update(submissions)
    .set({ authorId: keptId })
    .where(eq(submissions.authorId, absorbedId));
}

export const personalData: PersonalData = {
  rows: [
    personRows(submissions, 'authorId', {
      label: '送审的内容',
      export: {
        内容: submissions.text,
        状态: inWords(submissions.state, STATE_WORDS),
        驳回原因: submissions.rejectionReason,
        提交时间: submissions.createdAt,
      },
      onClose: 'delete',
      onMerge: moveSubmissions,
    }),
    personRows(mutes, 'userId', {
      label: '禁言',
      export: { 原因: mutes.reason, 结束时间: mutes.endsAt },
      onClose: 'delete',
      onMerge: 'move',
      onClash: {
        says: '以较晚结束的为准',
        combine: (kept, { reason, endsAt }) => (endsAt > kept.endsAt ? { reason, endsAt } : kept),
      },
    }),
  ],
};

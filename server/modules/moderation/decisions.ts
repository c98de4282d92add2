import { notify } from '@server/modules/notices';
import { now } from '@server/runtime/context';
import type { SkipReason } from '@server/runtime/http/bulk';
import { kindNamed } from './kinds';
import { holdSubmission, updateSubmission } from './submissions';
import type { Submission } from './tables';

export type Decision = { reviewerName: string | null } & (
  { state: 'approved' } | { state: 'rejected'; rejectionReason: string }
);

const SCHOOL_NOTICE = '0-1';

const SKIP_REASONS = {
  checking: '还在自动检测',
  approved: '已经通过了',
  rejected: '已经驳回了',
  superseded: '作者已经修改或撤回',
};

/** Acts once: of two decisions on one submission, the later is told why it was skipped. */
export async function decide(submission: Submission, decision: Decision): Promise<SkipReason> {
  const state = (await holdSubmission(submission))?.state ?? 'superseded';
  if (state !== 'waiting') return SKIP_REASONS[state];

  await updateSubmission(submission.id, { ...decision, decidedAt: now() });
  const kind = kindNamed(submission.kind);
  if (decision.state === 'approved') {
    await kind.approve(submission);
  } else {
    await kind.reject?.(submission, decision.rejectionReason);
    const notice = {
      title: `你的${kind.label}未通过审核`,
      content: `原因：${decision.rejectionReason}`,
    };
    await notify(submission.authorId, SCHOOL_NOTICE, {}, notice);
  }
  return null;
}

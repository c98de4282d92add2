import { z } from 'zod';
import { byId } from './campaigns';
import { id, instant, pageOf, pageQuery, requestKey, requiredText, text } from './common';
import { defineCalls } from './define';
import { authorSchema, sharingSchema } from './shared-text';

export const REMARK_LENGTH = 300;

const remarkSchema = sharingSchema.extend({
  id,
  author: authorSchema,
  text: z.string(),
  createdAt: instant,
  isMine: z.boolean(),
  praiseCount: z.int(),
  isPraised: z.boolean(),
  replyCount: z.int(),
});
export type Remark = z.infer<typeof remarkSchema>;

const threadSchema = z.object({
  objectId: id.describe('A candidate service or an article.'),
  parentId: id.optional().describe('For the replies to one comment.'),
});
export type Thread = z.infer<typeof threadSchema>;

const draftSchema = threadSchema.extend({ text: requiredText(REMARK_LENGTH), requestKey });
export type RemarkDraft = z.infer<typeof draftSchema>;

const feature = 'community';

export const remarksCalls = defineCalls({
  'GET /api/consumer-uc/ExamineeComment/GetPageList': {
    summary:
      'Public comments and my own, the newest first, or the replies to one, the oldest first',
    access: 'guest',
    feature,
    query: threadSchema.extend(pageQuery),
    response: pageOf(remarkSchema),
  },
  'POST /api/consumer-uc/ExamineeComment/Create': {
    summary: 'Comment or reply. Others see it once moderation has passed it',
    access: 'learner',
    feature,
    body: draftSchema,
    response: sharingSchema.extend({ id }),
  },
  'POST /api/consumer-uc/ExamineeComment/Praise': {
    summary: 'Praise a comment, or take that back',
    access: 'learner',
    feature,
    body: byId.extend({ isPraised: z.boolean() }),
  },
  'POST /api/consumer-uc/ExamineeComment/Delete': {
    summary: 'Delete my comment, with its replies',
    access: 'learner',
    body: byId,
  },
  'GET /api/admin/remarks': {
    summary: 'Public comments on services and articles',
    access: 'moderation.manage',
    query: z.object({ keyword: text(100).optional(), ...pageQuery }),
    response: pageOf(remarkSchema.extend({ objectTitle: z.string() })),
  },
  'POST /api/admin/remarks/{id}/take-down': {
    summary: 'Hide one from everybody but its author, who sees that it was taken down',
    access: 'moderation.manage',
    audit: '撤下图文或服务的评论',
    params: byId,
  },
});

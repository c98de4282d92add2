import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requestKey, requiredText, text } from './common';
import { defineCalls } from './define';
import { rejectionSchema } from './moderation';
import { personSchema } from './relations';
import { sharingSchema } from './shared-text';

export const POST_COMMENT_LENGTH = 500;

const commentSchema = sharingSchema.extend({
  id,
  postId: id,
  author: personSchema,
  replyToName: z.string().nullable().describe('When it answers another reply.'),
  text: z.string(),
  createdAt: instant,
  likeCount: z.int(),
  isLiked: z.boolean(),
  replyCount: z.int(),
});
export type PostComment = z.infer<typeof commentSchema>;

const params = z.object({ id });
const newCommentSchema = params.extend({ requestKey, text: requiredText(POST_COMMENT_LENGTH) });
export type NewComment = z.infer<typeof newCommentSchema>;

const acting = { access: 'learner', feature: 'community' } as const;
const writing = { ...acting, body: newCommentSchema, response: sharingSchema.extend({ id }) };

/** A comment is on a post. Replies, and replies to those, lie flat beneath their comment. */
export const postCommentsCalls = defineCalls({
  'GET /api/consumer-uc/PcCampusApp/GetCampusDynamicCommentPageList': {
    summary: 'A post’s comments, the newest first, or a comment’s replies, the oldest first',
    access: 'guest',
    feature: 'community',
    query: params.extend({ commentId: id.optional(), ...pageQuery }),
    response: pageOf(commentSchema),
  },
  'POST /api/consumer-uc/PcCampusApp/CampusDynamicComment': {
    summary: 'Comment on the post `id`. Its author is told',
    ...writing,
  },
  'POST /api/consumer-uc/PcCampusApp/ReplyCampusDynamicComment': {
    summary: 'Reply to the comment or reply `id`. Its author is told',
    ...writing,
    aliases: ['POST /api/consumer-uc/PcCampusApp/ReplySubsetCampusDynamicComment'],
  },
  'POST /api/consumer-uc/PcCampusApp/CampusDynamicCommentGiveLike': {
    summary: 'Like a comment, or take that back. A repeat counts once',
    ...acting,
    body: params.extend({ isOn: z.boolean() }),
  },
  'DELETE /api/consumer-uc/PcCampusApp/DeleteCampusDynamicComment': {
    summary: 'Delete a comment of mine, or one on my post, with its replies',
    ...acting,
    query: params,
  },
  'GET /api/admin/post-comments': {
    summary: 'Public comments and replies, the newest first',
    access: 'moderation.manage',
    query: z.object({ keyword: text(100).optional(), ...pageQuery }),
    response: pageOf(commentSchema),
  },
  'POST /api/admin/post-comments/{id}/remove': {
    summary: 'Hide a comment from all but its author, and tell the author why',
    access: 'moderation.manage',
    audit: '撤下评论',
    params,
    body: rejectionSchema,
  },
});

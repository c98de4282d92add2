import { and, desc, or, type SQL } from 'drizzle-orm';
import { accounts, readAccount } from '@server/modules/accounts';
import { containsText, selectPage } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import type { AuditNote } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { selectComments } from './comment-lists';
import { removeComment } from './commenting';
import { pinPost, removePost } from './publishing';
import { isPublic, selectPosts } from './reading';
import { postComments, posts } from './tables';

function mentions(table: typeof posts | typeof postComments, keyword?: string): SQL | undefined {
  if (!keyword) return undefined;
  return or(containsText(table.text, keyword), containsText(accounts.name, keyword));
}

async function noteOn(noun: string, written: { userId: string } | undefined): Promise<AuditNote> {
  if (!written) throw notFound(`这条${noun}已经不再公开`);
  const { id, name } = await readAccount(written.userId);
  return { target: `${name}的${noun}`, people: [{ id, name }] };
}

export const staffRoutes = [
  route('GET /api/admin/posts', ({ query }) => {
    const matches = selectPosts(null, and(isPublic(), mentions(posts, query.keyword)));
    return selectPage(
      matches.orderBy(desc(posts.isPinned), desc(posts.publishedAt), posts.id),
      query,
    );
  }),

  route('PUT /api/admin/posts/{id}/pin', async ({ params, body, audit }) =>
    audit(await noteOn('动态', await pinPost(params.id, body.isPinned))),
  ),

  route('POST /api/admin/posts/{id}/remove', async ({ params, body, audit }) =>
    audit(await noteOn('动态', await removePost(params.id, body.reason))),
  ),

  route('GET /api/admin/post-comments', ({ query }) =>
    selectPage(selectComments(null, mentions(postComments, query.keyword)), query),
  ),

  route('POST /api/admin/post-comments/{id}/remove', async ({ params, body, audit }) =>
    audit(await noteOn('评论', await removeComment(params.id, body.reason))),
  ),
];

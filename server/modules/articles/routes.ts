import { and, eq } from 'drizzle-orm';
import {
  createOffering,
  readOfferingRecord,
  readVisibleOffering,
  saveOffering,
  showOffering,
} from '@server/modules/offerings';
import { describeUnshown, productCards } from '@server/modules/products';
import { noteViewer } from '@server/modules/visits';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { saveArticleIds, saveBody } from './editing';
import { findCollections, readBody, showArticle } from './reading';
import { articleLikes as likes } from './tables';

export const routes = [
  route('GET /api/consumer-pc/Article/GetArticle', ({ caller, query }) =>
    showArticle(query.id, caller.userId),
  ),

  route('GET /api/consumer-pc/Article/GetCollection', async ({ caller: { userId }, query }) => {
    const offering = await showOffering(query.id, userId, 'collection');
    const { articleIds } = onlyRow(await findCollections([offering.id]));
    return { ...offering, articles: await productCards(articleIds, userId) };
  }),

  route('PUT /api/consumer-uc/ExamineeDetail/UpdateNumberOfViews', async ({ caller, body }) =>
    noteViewer((await readVisibleOffering(body.id, caller.userId, ['article'])).id, caller),
  ),

  route('POST /api/consumer-pc/Article/Like', async ({ caller: { userId }, body }) => {
    const { id: articleId } = await readVisibleOffering(body.id, userId, ['article']);
    await (body.isLiked
      ? db().insert(likes).values({ articleId, userId }).onConflictDoNothing()
      : db()
          .delete(likes)
          .where(and(eq(likes.articleId, articleId), eq(likes.userId, userId))));
  }),

  route('POST /api/admin/articles', async ({ body: { body, ...fields }, audit }) => {
    audit({ target: fields.title });
    const { id } = await createOffering('article', fields);
    await saveBody(id, body);
    return { id };
  }),

  route('GET /api/admin/articles/{id}', async ({ params: { id } }) => ({
    ...(await readOfferingRecord(id, ['article'])),
    body: await readBody(id),
  })),

  route(
    'PUT /api/admin/articles/{id}',
    async ({ params: { id }, body: { body, ...fields }, audit }) => {
      const { changes } = await saveOffering(id, ['article'], fields);
      const before = await readBody(id);
      await saveBody(id, body);
      audit({
        target: fields.title,
        changes: [...changes, ...describeUnshown('正文', before, await readBody(id))],
      });
    },
  ),

  route('POST /api/admin/collections', async ({ body: { articleIds, ...fields }, audit }) => {
    audit({ target: fields.title });
    const { id } = await createOffering('collection', fields);
    await saveArticleIds(id, articleIds);
    return { id };
  }),

  route('GET /api/admin/collections/{id}', async ({ params: { id } }) => ({
    ...(await readOfferingRecord(id, ['collection'])),
    ...onlyRow(await findCollections([id])),
  })),

  route(
    'PUT /api/admin/collections/{id}',
    async ({ params: { id }, body: { articleIds, ...fields }, audit }) => {
      const { changes } = await saveOffering(id, ['collection'], fields);
      await saveArticleIds(id, articleIds);
      audit({ target: fields.title, changes });
    },
  ),
];

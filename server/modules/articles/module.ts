import { OBJECT_TYPES } from '@contract/links';
import { grantEntitlement, ownedProductIds } from '@server/modules/entitlements';
import { managesOfferings } from '@server/modules/offerings';
import { products, registerProductKind } from '@server/modules/products';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { findCollections, findHeldArticles } from './reading';
import { routes } from './routes';
import { articleLikes } from './tables';

const HELD = { deliver: grantEntitlement, managedBy: managesOfferings };

registerProductKind('article', {
  ...HELD,
  objectType: OBJECT_TYPES.article,
  async present(ids, viewerId) {
    const held = await findHeldArticles(viewerId, ids);
    return (id) => ({ byline: '', extent: '图文', isOwned: held.has(id) });
  },
});

registerProductKind('collection', {
  ...HELD,
  objectType: OBJECT_TYPES.collection,
  async present(ids, viewerId) {
    const [owned, found] = [await ownedProductIds(viewerId, ids), await findCollections(ids)];
    const sizeOf = (id: string): number =>
      found.find((one) => one.id === id)?.articleIds.length ?? 0;
    return (id) => ({ byline: '', extent: `${sizeOf(id)} 篇`, isOwned: owned.has(id) });
  },
});

const likes = personRows(articleLikes, 'userId', {
  label: '点赞的图文',
  export: { 图文: lookUp(articleLikes.articleId, products, products.title) },
  onClose: 'delete',
  onMerge: 'move',
  onClash: { says: '只算一次' },
});

export const articlesModule: Module = {
  routes,
  personalData: { rows: [likes] },
  seedDemo,
  tour,
  consoleTour,
};

import { OBJECT_TYPES } from '@contract/links';
import { managesOfferings } from '@server/modules/offerings';
import { registerSaleRules } from '@server/modules/orders';
import { products, registerProductKind } from '@server/modules/products';
import { conflict } from '@server/runtime/errors';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes } from './routes';
import { shortLikes } from './tables';
import { countLikes } from './watching';

const OPEN_TO_ALL = '短知识可以直接观看，不需要购买或开通';

registerProductKind('short', {
  objectType: OBJECT_TYPES.short,
  deliver: () => Promise.reject(conflict(OPEN_TO_ALL)),
  managedBy: managesOfferings,
  async present(ids) {
    const likesOf = await countLikes(ids, null);
    return (id) => ({ extent: '短知识', byline: `${likesOf(id).likeCount} 赞`, isOwned: false });
  },
});
registerSaleRules('short', { loadObjections: () => Promise.resolve(() => OPEN_TO_ALL) });

const likes = personRows(shortLikes, 'userId', {
  label: '点赞的短知识',
  export: { 短知识: lookUp(shortLikes.shortId, products, products.title) },
  onClose: 'delete',
  onMerge: 'move',
  onClash: { says: '只算一次' },
});

export const shortsModule: Module = {
  routes,
  personalData: { rows: [likes] },
  seedDemo,
  tour,
  consoleTour,
};

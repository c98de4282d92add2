import { and, eq, inArray } from 'drizzle-orm';
import type { ProductType } from '@contract/products';
import {
  announcementChanged,
  announcements,
  isAnnouncementVisible,
} from '@server/modules/announcements';
import { listLessons, listTeachers } from '@server/modules/courses';
import { isShelvedPaper } from '@server/modules/papers';
import { findProduct, productCards, productChanged, products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { pageJump } from '@server/runtime/jumps';
import { richTextToPlain } from '@server/runtime/rich-text';
import { defineSearchKind, type SearchKind } from './kinds';

const presentProducts: SearchKind['present'] = async (ids, viewerId) =>
  (await productCards(ids, viewerId)).map((product) => ({
    id: product.id,
    jump: { objectType: product.objectType, objectId: product.id },
    product,
  }));

const courseKind: SearchKind = {
  kind: 'course',
  label: '课程',
  async readText(id) {
    const product = await findProduct(id);
    if (product?.type !== 'course') return undefined;
    const teachers = (await listTeachers([id])).map(({ name }) => name);
    const lessons = (await listLessons(id)).map(({ title }) => title);
    return { title: product.title, passages: [product.summary, ...teachers, ...lessons] };
  },
  visibleIds: () =>
    db()
      .select({ id: products.id })
      .from(products)
      .where(and(eq(products.type, 'course'), eq(products.state, 'published'))),
  present: presentProducts,
};

const paperKind: SearchKind = {
  kind: 'paper',
  label: '试卷',
  async readText(id) {
    const product = await findProduct(id);
    if (product?.type !== 'paper') return undefined;
    return { title: product.title, passages: [product.summary] };
  },
  visibleIds: () =>
    db()
      .select({ id: products.id })
      .from(products)
      .where(and(isShelvedPaper(), eq(products.state, 'published'))),
  present: presentProducts,
};

/** Found by title and summary alone, so nothing that is paid for shows in a result. */
const offeringKind = (kind: string, label: string, types: ProductType[]): SearchKind => ({
  kind,
  label,
  async readText(id) {
    const product = await findProduct(id);
    if (!product || !types.includes(product.type)) return undefined;
    return { title: product.title, passages: [product.summary] };
  },
  visibleIds: () =>
    db()
      .select({ id: products.id })
      .from(products)
      .where(and(inArray(products.type, types), eq(products.state, 'published'))),
  present: presentProducts,
});

const programmeKind = offeringKind('programme', '系列与训练营', ['series', 'column', 'camp']);
const articleKind = offeringKind('article', '图文', ['article', 'collection']);

const announcementKind: SearchKind = {
  kind: 'announcement',
  label: '公告',
  async readText(id) {
    const [found] = await db().select().from(announcements).where(eq(announcements.id, id));
    return found && { title: found.title, passages: [richTextToPlain(found.html)] };
  },
  visibleIds: () =>
    db().select({ id: announcements.id }).from(announcements).where(isAnnouncementVisible()),
  present: (ids) =>
    Promise.resolve(
      ids.map((id) => ({
        id,
        jump: pageJump('/pages-extra/announcement/index', { id }),
        product: null,
      })),
    ),
};

/** The modules that come before this one. Later ones call `defineSearchKind` themselves. */
export const indexingJobs = [
  defineSearchKind(courseKind, productChanged, ({ productId }) => productId),
  defineSearchKind(paperKind, productChanged, ({ productId }) => productId),
  defineSearchKind(programmeKind, productChanged, ({ productId }) => productId),
  defineSearchKind(articleKind, productChanged, ({ productId }) => productId),
  defineSearchKind(announcementKind, announcementChanged, ({ announcementId }) => announcementId),
];

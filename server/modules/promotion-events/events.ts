import { and, eq, gte, lt, sql, type SQL } from 'drizzle-orm';
import { OBJECT_TYPES } from '@contract/links';
import type { EventFields } from '@contract/promotion-events';
import {
  allowJumps,
  assertCampaign,
  assertProducts,
  defineEditing,
  findCampaigns,
  readCampaign,
  storeSchedule,
} from '@server/modules/campaigns';
import { assertPublicImage } from '@server/modules/files';
import { forms } from '@server/modules/micro-forms';
import { orderItems, orders } from '@server/modules/orders';
import { definePosterSubject } from '@server/modules/poster-templates';
import { anyRow } from '@server/runtime/database/queries';
import { sanitizeRichText } from '@server/runtime/rich-text';
import { events, shoppers, type StoredEvent } from './tables';

export const EVENT_PAGE = '/pages-promotion/event-promotion/event-promotion';

definePosterSubject('event', async (id) => {
  const { title, coverId } = await readCampaign(events, id);
  return { title, coverId, path: EVENT_PAGE, params: { activeId: id } };
});

allowJumps(OBJECT_TYPES.promotionEvent, events);

export const eventEditing = defineEditing(events, {
  async columnsOf(fields: EventFields) {
    await assertPublicImage('coverId', fields.coverId);
    await assertProducts('productIds', fields.productIds);
    await assertCampaign('formId', forms, fields.formId);
    return { ...fields, ...storeSchedule(fields), intro: sanitizeRichText(fields.intro) };
  },
});

/** An event goes on without its form when that is switched off. */
export async function findFormOf({ formId }: StoredEvent): Promise<(typeof forms.$inferSelect)[]> {
  return formId ? findCampaigns(forms, and(eq(forms.id, formId), eq(forms.isOn, true))) : [];
}

/** A condition on `orders` and `orderItems`. */
export function isSoldBy({ id, productIds, endsAt }: StoredEvent | typeof events): SQL | undefined {
  const cameFromIt = and(
    eq(shoppers.eventId, id),
    eq(shoppers.userId, orders.userId),
    gte(orders.createdAt, shoppers.createdAt),
  );
  return and(
    sql`${orderItems.productId} = any(${Array.isArray(productIds) ? sql.param(productIds) : productIds})`,
    lt(orders.createdAt, endsAt),
    anyRow(shoppers, cameFromIt),
  );
}

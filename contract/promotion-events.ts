import { z } from 'zod';
import {
  buyerSchema,
  byId,
  creatingCall,
  distinctIds,
  editingCall,
  listingCall,
  phaseSchema,
  scheduledFields,
  scheduledView,
} from './campaigns';
import { id, text } from './common';
import { defineCalls } from './define';
import { filledSchema, shownBlockSchema } from './micro-forms';
import { productCardSchema } from './products';

export const eventFields = scheduledFields.safeExtend({
  coverId: id.nullable().default(null),
  intro: text(100_000).default('').describe('Rich text.'),
  productIds: distinctIds(20),
  formId: id.nullable().default(null),
});
export type EventFields = z.infer<typeof eventFields>;

const eventSchema = scheduledView.extend({
  coverId: id.nullable(),
  intro: z.string(),
  formId: id.nullable(),
});
export type PromotionEvent = z.infer<typeof eventSchema>;

const open = { access: 'guest', query: byId } as const;

export const promotionEventsCalls = defineCalls({
  'GET /api/consumer-oc/PromotionalActivities/GetAsync': {
    ...open,
    summary: 'An event',
    response: eventSchema,
  },
  'GET /api/consumer-oc/PromotionalActivities/GetPromotionSettingsAsync': {
    ...open,
    summary: 'Its products',
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-oc/PromotionalActivities/GetPurchaseListAsync': {
    ...open,
    summary: 'The latest purchases made from it',
    response: z.array(buyerSchema),
  },
  'GET /api/consumer-oc/PromotionalActivities/GetTitleAttributeBySort': {
    ...open,
    summary: 'The blocks of its form, in order',
    response: z.array(shownBlockSchema),
  },
  'POST /api/consumer-oc/PromotionalActivities/InsertPromotionCustomerAsync': {
    summary: 'Fill in its form',
    access: 'guest',
    body: filledSchema,
  },
  'POST /api/consumer-oc/PromotionalActivities/InsertPromotionOrderCustomerAsync': {
    summary: 'Say that I am going on to buy, so that my order counts for the event',
    access: 'learner',
    body: byId.extend({ sharerId: id.optional() }),
  },
  'GET /api/admin/promotion-events': listingCall(
    'Promotion events',
    eventFields.safeExtend({ id, phase: phaseSchema, orderCount: z.int(), soldFen: z.int() }),
  ),
  'POST /api/admin/promotion-events': creatingCall('活动落地页', eventFields),
  'PUT /api/admin/promotion-events/{id}': editingCall('活动落地页', eventFields),
});

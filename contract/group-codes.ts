import { z } from 'zod';
import { byId, campaignFields, creatingCall, editingCall, listingCall } from './campaigns';
import { calendarDay, id, text } from './common';
import { defineCalls } from './define';

const codeSchema = z.object({
  imageId: z.guid('请上传群二维码'),
  limit: z.int().min(1).max(10_000).describe('How many people it is shown to.'),
  lastDay: calendarDay.nullable().default(null),
});
export type GroupCode = z.infer<typeof codeSchema>;

export const codeSetFields = campaignFields.extend({
  hint: text(200).default(''),
  codes: z.array(codeSchema).min(1, '请至少添加一个二维码').max(50),
});
export type CodeSetFields = z.infer<typeof codeSetFields>;

const codeSetSchema = codeSetFields.extend({ id, shownCount: z.int(), placesLeft: z.int() });

export const groupCodesCalls = defineCalls({
  'GET /api/consumer-oc/WechatGroupCode/GetUrlByQrCode': {
    summary: 'The code that I was shown before, or else the first that has room',
    access: 'guest',
    query: byId,
    response: z.object({ title: z.string(), hint: z.string(), imageId: id.nullable() }),
  },
  'GET /api/admin/group-codes': listingCall('Sets of group codes', codeSetSchema),
  'POST /api/admin/group-codes': creatingCall('群活码', codeSetFields),
  'PUT /api/admin/group-codes/{id}': editingCall('群活码', codeSetFields),
});

import { z } from 'zod';
import { campaignFields, creatingCall, editingCall, listingCall } from './campaigns';
import { id, text } from './common';
import { defineCalls } from './define';
import { posterQuery, posterSchema } from './posters';

/** In pixels of the finished picture. The cover and the words keep `margin` from each side. */
export const POSTER = { width: 750, height: 1200, margin: 48, coverHeight: 368, wordsHeight: 260 };
export const POSTER_TEXT_LENGTH = 40;

export const posterTypeSchema = z.enum(['product', 'live', 'event', 'invitation', 'service']);
export type PosterType = z.infer<typeof posterTypeSchema>;

const colour = z.string().regex(/^#[\da-f]{6}$/i, '颜色应写成 #1268e3 的形式');
const offset = (most: number) => z.int().min(0).max(most);

export const templateFields = campaignFields
  .extend({
    backgroundId: id.nullable().default(null),
    paperColour: colour,
    inkColour: colour,
    text: text(POSTER_TEXT_LENGTH).default(''),
    coverTop: offset(POSTER.height - POSTER.coverHeight),
    wordsTop: offset(POSTER.height - POSTER.wordsHeight),
    qrLeft: offset(POSTER.width),
    qrTop: offset(POSTER.height),
    qrSize: z.int().min(200).max(400),
  })
  .refine(
    ({ qrLeft, qrTop, qrSize }) =>
      qrLeft + qrSize <= POSTER.width && qrTop + qrSize <= POSTER.height,
    { path: ['qrSize'], error: '二维码超出了海报的边缘' },
  );
export type TemplateFields = z.infer<typeof templateFields>;

export const posterWishSchema = z.object({
  type: posterTypeSchema,
  id,
  templateId: id,
  text: text(POSTER_TEXT_LENGTH),
});
export type PosterWish = z.infer<typeof posterWishSchema>;

export const posterTemplatesCalls = defineCalls({
  'GET /api/consumer-oc/PosterApp/GetPosterList': {
    summary: 'The templates on offer, each with its suggested words',
    access: 'learner',
    response: z.array(z.object({ id, title: z.string(), text: z.string() })),
    aliases: [
      'GET /api/consumer-uc/ExamineeDetail/GetPosterListByCandidateServiceId',
      'GET /api/consumer-uc/ExamineeDetail/GetPosterListByUId',
      'GET /api/consumer-uc/ExamineeDetail/UserPosterList',
    ],
  },
  'GET /api/consumer-pc/PosterApp/GetPoster': {
    summary: 'A poster whose code names me as the sharer',
    access: 'learner',
    query: posterWishSchema.extend(posterQuery),
    response: posterSchema,
  },
  'GET /api/admin/poster-templates': listingCall('Templates', templateFields.safeExtend({ id })),
  'POST /api/admin/poster-templates': creatingCall('海报模板', templateFields),
  'PUT /api/admin/poster-templates/{id}': editingCall('海报模板', templateFields),
});

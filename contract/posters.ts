import { z } from 'zod';
import { id, requiredText } from './common';
import { defineCalls } from './define';
import { webUrl } from './sharing';
import { platformSchema } from './switches';

/** Spread into the query of a call that answers with a poster. */
export const posterQuery = {
  origin: webUrl
    .max(200)
    .optional()
    .describe('Where the caller reaches the server. Used only while the school has no address.'),
};

export const posterSchema = z.object({
  url: z.string().describe('Of the picture. It needs no token, and lasts ten minutes.'),
});
export type Poster = z.infer<typeof posterSchema>;

const posterOrderSchema = z.object({
  kind: requiredText(50),
  subject: requiredText(500),
  platform: platformSchema,
  ...posterQuery,
});
export type PosterOrder = z.infer<typeof posterOrderSchema>;

export const postersCalls = defineCalls({
  'GET /api/Res/poster/{tenantId}/{userId}/{loginId}/{expires}/{signature}/poster.jpg': {
    summary: 'A poster or a certificate, at the address that another call signed',
    access: 'public',
    params: z.object({
      tenantId: id,
      userId: id,
      loginId: id,
      expires: z.string().regex(/^\d{1,15}$/),
      signature: requiredText(100),
    }),
    query: posterOrderSchema,
    produces: 'image/jpeg',
  },
});

import { z } from 'zod';
import { defineCalls } from './define';

const params = z.object({ tenantId: z.string().max(40) });
const word = z.string().max(200);

export const platformsCalls = defineCalls({
  'GET /api/platforms/{tenantId}/wechat-mini/push': {
    summary: 'Prove to WeChat that this address holds the school’s push token',
    access: 'public',
    params,
    query: z.object({ timestamp: word, nonce: word, signature: word, echostr: word }),
    produces: 'text/plain',
  },
  'POST /api/platforms/{tenantId}/wechat-mini/push': {
    summary: 'Take a message that WeChat pushes in safe mode, as JSON',
    access: 'public',
    params,
    query: z.object({ timestamp: word, nonce: word, msg_signature: word.optional() }),
    consumes: 'application/json',
    produces: 'text/plain',
  },
});

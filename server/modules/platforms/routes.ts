import type { Readable } from 'node:stream';
import { tooLarge } from '@server/runtime/errors';
import { routeInSteps } from '@server/runtime/http/route';
import { receivePush, verifyPushAddress } from './wechat-push';

const MAX_PUSH_KILOBYTES = 64;

/** Read by hand, so that nothing depends on the content type that WeChat declares. */
async function readPush(stream: Readable): Promise<string> {
  let body = Buffer.alloc(0);
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk as Buffer]);
    if (body.length > MAX_PUSH_KILOBYTES * 1024) {
      throw tooLarge(`推送的消息不能超过 ${MAX_PUSH_KILOBYTES} KB`);
    }
  }
  return body.toString();
}

export const routes = [
  routeInSteps('GET /api/platforms/{tenantId}/wechat-mini/push', async ({ query }) => {
    await verifyPushAddress(query);
    return query.echostr;
  }),

  routeInSteps('POST /api/platforms/{tenantId}/wechat-mini/push', async ({ query, request }) => {
    await receivePush({ ...query, signature: query.msg_signature }, await readPush(request.raw));
    return 'success';
  }),
];

import { now } from '@server/runtime/context';
import { badRequest, notFound } from '@server/runtime/errors';
import { routeInSteps } from '@server/runtime/http/route';
import { SECOND_MS } from '@server/runtime/time';
import { checkSignedAddress } from './addresses';
import { findFile } from './find-file';
import { FILE_TYPES, kindByName } from './inspect/file-types';
import { assertWithinLimit } from './limits';
import { isFresh, sendFile } from './send-file';
import { storeFile } from './store-file';
import { chooseRendition, readThumbnail } from './thumbnails';

const CACHE_FOREVER = 'public, max-age=31536000, immutable';

export const routes = [
  routeInSteps('POST /api/admin/files/upload', async ({ caller, query, request, reply }) => {
    try {
      if (request.headers['content-type']?.startsWith('multipart/')) {
        throw badRequest('请把文件本身作为请求内容发送，不要使用表单');
      }
      assertWithinLimit(kindByName(query.name), Number(request.headers['content-length'] ?? 0));
      return await storeFile({ ...query, source: request.raw, uploaderId: caller.userId });
    } catch (error) {
      // Otherwise the rest of a refused upload would still be received.
      void reply.header('connection', 'close');
      // A dropped upload is the client's affair, and must not be logged as a lost database.
      throw request.raw.errored ? badRequest('上传中断，请重试') : error;
    }
  }),

  routeInSteps('GET /api/Res/imageFile/{id}', async ({ params, query, request, reply }) => {
    const image = await findFile(params.id);
    if (image?.visibility !== 'public') throw notFound('图片不存在');

    const acceptsWebp = request.headers.accept?.includes('image/webp') ?? false;
    const rendition = chooseRendition(image, query.width, acceptsWebp);
    const etag = `"${image.sha256}-${rendition.width}-${rendition.format}"`;
    const body = isFresh(request, etag) ? undefined : await readThumbnail(image, rendition);
    void reply.headers({ etag, vary: 'accept', 'cache-control': CACHE_FOREVER });
    void (body ? reply.type(FILE_TYPES[rendition.format].mimeType) : reply.code(304));
    return body;
  }),

  routeInSteps(
    'GET /api/Res/signedFile/{tenantId}/{id}/{expires}/{signature}/{name}',
    async ({ params, ...exchange }) => {
      checkSignedAddress(params);
      const file = await findFile(params.id);
      if (!file) throw notFound('文件不存在');
      const secondsLeft = Math.floor((Number(params.expires) - now().getTime()) / SECOND_MS);
      return sendFile(exchange, file, `private, max-age=${secondsLeft}`);
    },
  ),
];

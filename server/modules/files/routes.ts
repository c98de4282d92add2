import { currentRuntime, currentSchool, now } from '@server/runtime/context';
import { badRequest, notFound } from '@server/runtime/errors';
import { route, routeInSteps } from '@server/runtime/http/route';
import { SECOND_MS } from '@server/runtime/time';
import { checkSignedAddress } from './addresses';
import { findFile, readFile } from './find-file';
import { FILE_TYPES, kindByName } from './inspect/file-types';
import { assertWithinLimit } from './limits';
import { receivingBody } from './receiving-body';
import { isFresh, sendFile } from './send-file';
import { storeFile } from './store-file';
import { chooseRendition, readThumbnail } from './thumbnails';

const CACHE_FOREVER = 'public, max-age=31536000, immutable';

export const routes = [
  route('GET /api/admin/files/{id}', ({ params }) => readFile(params.id)),

  routeInSteps('POST /api/admin/files/upload', ({ caller, query, ...exchange }) =>
    receivingBody(exchange, (source) => {
      const { headers } = exchange.request;
      if (headers['content-type']?.startsWith('multipart/')) {
        throw badRequest('请把文件本身作为请求内容发送，不要使用表单');
      }
      assertWithinLimit(kindByName(query.name), Number(headers['content-length'] ?? 0));
      return storeFile({ ...query, source, uploaderId: caller.userId });
    }),
  ),

  routeInSteps('GET /api/Res/imageFile/{id}', async ({ params, query, request, reply }) => {
    // A class opens the same page, with the same pictures, in the same second.
    const key = `image ${currentSchool().id} ${params.id}`;
    const image = await currentRuntime().recent.remember(key, () => findFile(params.id));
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
      const file = await readFile(params.id);
      const secondsLeft = Math.floor((Number(params.expires) - now().getTime()) / SECOND_MS);
      return sendFile(exchange, file, `private, max-age=${secondsLeft}`);
    },
  ),
];

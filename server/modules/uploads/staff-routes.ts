import { uploadsCalls } from '@contract/uploads';
import { receivingBody } from '@server/modules/files';
import { Refusal } from '@server/runtime/errors';
import { routeInSteps } from '@server/runtime/http/route';
import { finishUpload } from './finish';
import { appendToPart } from './parts';
import { discardUpload, keepUpload, readOwnUpload, receivedBytes, startUpload } from './records';
import { agreeOnVersion, readByteCount, readMetadata, TUS_VERSION } from './tus-headers';

const BYTES_TYPE = uploadsCalls['PATCH /api/admin/uploads/{id}'].consumes;

export const staffRoutes = [
  routeInSteps('OPTIONS /api/admin/uploads', ({ reply }) => {
    void reply.headers({ 'tus-version': TUS_VERSION, 'tus-extension': 'creation,termination' });
    return Promise.resolve();
  }),

  routeInSteps('POST /api/admin/uploads', async ({ caller, ...exchange }) => {
    agreeOnVersion(exchange);
    const sizeBytes = readByteCount(exchange.request, 'Upload-Length');
    const { filename: name, visibility } = readMetadata(exchange.request);
    const { id } = await startUpload({ name, visibility, sizeBytes, uploaderId: caller.userId });
    void exchange.reply.header('location', `/api/admin/uploads/${id}`);
  }),

  routeInSteps('HEAD /api/admin/uploads/{id}', async ({ caller, params, ...exchange }) => {
    agreeOnVersion(exchange);
    const upload = await readOwnUpload(params.id, caller.userId);
    const offset = await receivedBytes(upload);
    void exchange.reply.headers({ 'upload-offset': offset, 'upload-length': upload.sizeBytes });
  }),

  routeInSteps('PATCH /api/admin/uploads/{id}', ({ caller, params, ...exchange }) =>
    receivingBody(exchange, async (body) => {
      const { request, reply } = exchange;
      agreeOnVersion(exchange);
      const upload = await readOwnUpload(params.id, caller.userId);
      if (request.headers['content-type'] !== BYTES_TYPE) {
        throw new Refusal(415, `请求格式错误：请使用 ${BYTES_TYPE}`);
      }
      const from = readByteCount(request, 'Upload-Offset');
      await keepUpload(upload.id);
      void reply.header('upload-offset', await appendToPart(upload, from, body));
    }),
  ),

  routeInSteps('DELETE /api/admin/uploads/{id}', async ({ caller, params, ...exchange }) => {
    agreeOnVersion(exchange);
    await discardUpload((await readOwnUpload(params.id, caller.userId)).id);
  }),

  routeInSteps('POST /api/admin/uploads/{id}/finish', async ({ caller, params }) => ({
    file: await finishUpload(await readOwnUpload(params.id, caller.userId)),
  })),
];

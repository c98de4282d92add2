import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requiredText } from '@contract/common';
import { fileVisibility } from '@contract/files';
import { badRequest, Refusal } from '@server/runtime/errors';
import { parseInput } from '@server/runtime/http/parse-input';
import type { Exchange } from '@server/runtime/http/route';

export const TUS_VERSION = '1.0.0';

const metadataSchema = z.object({
  filename: requiredText(255),
  visibility: fileVisibility.default('private'),
});

/** States our version, and refuses a client that speaks another. */
export function agreeOnVersion({ request, reply }: Exchange): void {
  void reply.header('tus-resumable', TUS_VERSION);
  if ((request.headers['tus-resumable'] ?? TUS_VERSION) === TUS_VERSION) return;
  void reply.header('tus-version', TUS_VERSION);
  throw new Refusal(412, `只支持 tus ${TUS_VERSION} 上传协议`);
}

export function readByteCount(request: FastifyRequest, header: string): number {
  const value = String(request.headers[header.toLowerCase()]);
  if (!/^\d{1,15}$/.test(value)) throw badRequest(`请求头 ${header} 须为字节数`);
  return Number(value);
}

/** The header is a list of `key base64` pairs. */
export function readMetadata(request: FastifyRequest): z.output<typeof metadataSchema> {
  const pairs = String(request.headers['upload-metadata'] ?? '')
    .split(',')
    .map((pair) => pair.trim().split(' '))
    .map(([key, value = '']) => [key, Buffer.from(value, 'base64').toString()]);
  return parseInput(metadataSchema, Object.fromEntries(pairs));
}

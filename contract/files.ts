import { z } from 'zod';
import { id, queryInt, requiredText } from './common';
import { defineCalls } from './define';

export const fileKind = z.enum(['image', 'video', 'audio', 'pdf', 'other']);
export type FileKind = z.infer<typeof fileKind>;

/** Only an image can be public. Everything else is reached by a signed address. */
export const fileVisibility = z.enum(['public', 'private']);
export type FileVisibility = z.infer<typeof fileVisibility>;

export const storedFile = z.object({
  id,
  name: z.string(),
  kind: fileKind,
  visibility: fileVisibility,
  mimeType: z.string(),
  sizeBytes: z.number().int(),
  sha256: z.string(),
  width: z.number().int().nullable(),
  height: z.number().int().nullable(),
  durationMs: z.number().int().nullable(),
  /** Why phones cannot play or open it, as a sentence for its owner. */
  problem: z.string().nullable(),
});
export type StoredFileInfo = z.infer<typeof storedFile>;

export const filesCalls = defineCalls({
  'GET /api/admin/files/{id}': {
    summary: 'A file’s name, size and length, without its content',
    access: 'staff',
    params: z.object({ id }),
    response: storedFile,
  },
  'POST /api/admin/files/upload': {
    summary: 'Upload one file, sent as the whole request body',
    access: 'staff',
    audit: false,
    consumes: 'application/octet-stream',
    query: z.object({ name: requiredText(255), visibility: fileVisibility.default('private') }),
    response: storedFile,
  },
  'GET /api/Res/imageFile/{id}': {
    summary: 'A public image, scaled down to the first standard width that covers `width`',
    access: 'public',
    params: z.object({ id }),
    query: z.object({ tenantId: z.string().optional(), width: queryInt.min(0).optional() }),
    produces: 'image/*',
  },
  'GET /api/Res/signedFile/{tenantId}/{id}/{expires}/{signature}/{name}': {
    summary: 'A file, or a byte range of it, at an address that another call has signed',
    access: 'public',
    params: z.object({
      tenantId: z.string(),
      id: z.string(),
      expires: z.string(),
      signature: z.string(),
      name: z.string(),
    }),
    produces: '*/*',
  },
});

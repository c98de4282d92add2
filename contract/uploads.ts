import { z } from 'zod';
import { id } from './common';
import { defineCalls } from './define';
import { storedFile } from './files';

const params = z.object({ id });

/** tus 1.0.0 with its creation and termination extensions, and one call that ends an upload. */
export const uploadsCalls = defineCalls({
  'OPTIONS /api/admin/uploads': {
    summary: 'The tus version and extensions, in Tus-Version and Tus-Extension',
    access: 'staff',
    audit: false,
    headersOnly: 204,
  },
  'POST /api/admin/uploads': {
    summary:
      'Start a tus upload of Upload-Length bytes at the Location answered. Upload-Metadata holds `filename` and `visibility`',
    access: 'staff',
    audit: false,
    headersOnly: 201,
  },
  'HEAD /api/admin/uploads/{id}': {
    summary: 'How much of one’s own upload has arrived, in Upload-Offset',
    access: 'staff',
    audit: false,
    params,
    headersOnly: 200,
  },
  'PATCH /api/admin/uploads/{id}': {
    summary: 'Add bytes to one’s own upload at Upload-Offset',
    access: 'staff',
    audit: false,
    params,
    consumes: 'application/offset+octet-stream',
    headersOnly: 204,
  },
  'DELETE /api/admin/uploads/{id}': {
    summary: 'Give up one’s own upload',
    access: 'staff',
    audit: false,
    params,
    headersOnly: 204,
  },
  'POST /api/admin/uploads/{id}/finish': {
    summary: 'Check a complete upload and keep it as a file. Repeat while `file` is null',
    access: 'staff',
    audit: false,
    params,
    response: z.object({ file: storedFile.nullable() }),
  },
});

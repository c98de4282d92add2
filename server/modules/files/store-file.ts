import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, type PathLike } from 'node:fs';
import fs from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FileKind, FileVisibility } from '@contract/files';
import { assertNoTransaction, db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { badRequest } from '@server/runtime/errors';
import { saveContent } from './content';
import { withDraft } from './drafts';
import { cleanImage } from './images';
import { kindByName } from './inspect/file-types';
import { inspectFile } from './inspect/inspect-file';
import { assertWithinLimit } from './limits';
import { files, type StoredFile } from './tables';

export interface NewFile {
  /** A stream, or the path of a file to copy. */
  source: Readable | PathLike;
  name: string;
  visibility: FileVisibility;
  uploaderId?: string;
  demoAsset?: string;
}

/** Writes the chunks to the draft as they come, and stops as soon as they pass the limit. */
async function receive(
  chunks: AsyncIterable<Buffer> | Buffer[],
  draft: string,
  kind: FileKind,
): Promise<{ sizeBytes: number; sha256: string }> {
  const hash = createHash('sha256');
  let sizeBytes = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      sizeBytes += chunk.length;
      assertWithinLimit(kind, sizeBytes);
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(measured, createWriteStream(draft));
  return { sizeBytes, sha256: hash.digest('hex') };
}

async function openSource({ source, name }: NewFile): Promise<AsyncIterable<Buffer>> {
  // Destroying a request would close its socket before the refusal is sent.
  if (source instanceof Readable) return source.iterator({ destroyOnReturn: false });
  assertWithinLimit(kindByName(name), (await fs.stat(source)).size);
  return createReadStream(source);
}

/**
 * Checks a file by its content and keeps it. Media that phones cannot play is kept too, with its
 * `problem`. Call it outside a transaction.
 */
export function storeFile(file: NewFile): Promise<StoredFile> {
  assertNoTransaction('Storing a file');
  const { visibility, uploaderId, demoAsset } = file;
  const name = file.name.normalize('NFC');

  return withDraft(async (draft) => {
    let content = await receive(await openSource(file), draft, kindByName(name));
    let facts = await inspectFile(draft, name);
    if (content.sizeBytes === 0) throw badRequest('文件是空的');
    if (visibility === 'public' && facts.kind !== 'image') {
      throw badRequest(facts.problem ?? '请上传 JPG、PNG、GIF 或 WebP 图片');
    }
    assertWithinLimit(facts.kind, content.sizeBytes);

    if (facts.kind === 'image') {
      const { bytes, ...cleaned } = await cleanImage(draft);
      facts = { ...facts, ...cleaned };
      content = await receive([bytes], draft, 'other');
    }

    // The bytes are durable before the row that promises them.
    await saveContent(content.sha256, draft);
    const row = { ...facts, ...content, name, visibility, uploaderId, demoAsset };
    return onlyRow(await transaction(() => db().insert(files).values(row).returning()));
  });
}

import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { RESUME_LIMITS } from '@contract/resumes';
import { discardFileJob, extensionOf, files, storeFile } from '@server/modules/files';
import { withinMegabytes } from '@server/modules/profile';
import { db, transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest, conflict, notFound } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { requireResume } from './reading';
import { attachments } from './tables';

const UPLOADS: RateLimit = {
  name: 'resume-attachments',
  max: 20,
  windowMs: DAY_MS,
  message: '24 小时内最多上传 20 次附件，请稍后再试',
};

/** Recruiters open these, so a name alone does not make a file a document. */
const FORMATS = new Map<string, (content: string) => boolean>([
  ['pdf', (content) => content.startsWith('%PDF-') && content.includes('%%EOF')],
  ['docx', (content) => content.startsWith('PK') && content.includes('word/document')],
  ['doc', (content) => content.startsWith('\xd0\xcf\x11\xe0')],
]);

async function assertRoom(userId: string): Promise<void> {
  await lockName(`resume:${userId}`);
  if (
    (await db().$count(attachments, eq(attachments.userId, userId))) >= RESUME_LIMITS.attachments
  ) {
    throw conflict(`最多保留 ${RESUME_LIMITS.attachments} 份附件，请先删除一份`);
  }
}

/** Opens its own transactions. */
export async function attach(
  userId: string,
  name: string,
  body: Readable,
): Promise<{ id: string }> {
  const isWhatItSays = FORMATS.get(extensionOf(name));
  if (!isWhatItSays) throw badRequest('附件须是 PDF 或 Word 文档');
  await transaction(async () => {
    await requireResume(userId);
    await assertRoom(userId);
    await spend(UPLOADS, userId);
  });
  const bytes = await buffer(withinMegabytes(body, RESUME_LIMITS.attachmentMegabytes, '附件'));
  if (!isWhatItSays(bytes.toString('latin1')))
    throw badRequest('文件的内容与扩展名不符，可能已损坏或被加密');

  const file = await storeFile({
    source: Readable.from([bytes]),
    name,
    visibility: 'private',
    uploaderId: userId,
  });
  await transaction(async () => {
    await assertRoom(userId);
    await db().insert(attachments).values({ id: file.id, userId });
  }).catch(async (error: unknown) => {
    await transaction(() => Promise.resolve(discardFileJob.enqueue(file)));
    throw error;
  });
  return file;
}

async function discard(which: SQL | undefined): Promise<number> {
  const ids = (await db().delete(attachments).where(which).returning()).map(({ id }) => id);
  const stored = await db()
    .select({ id: files.id, sha256: files.sha256 })
    .from(files)
    .where(inArray(files.id, ids));
  for (const file of stored) discardFileJob.enqueue(file);
  return ids.length;
}

export async function detach(userId: string, id: string): Promise<void> {
  if (!(await discard(and(eq(attachments.userId, userId), eq(attachments.id, id)))))
    throw notFound('附件不存在');
}

export async function detachAll(userId: string): Promise<void> {
  await discard(eq(attachments.userId, userId));
}

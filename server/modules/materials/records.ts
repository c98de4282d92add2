import { and, desc, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { Page } from '@contract/common';
import { HELD_TYPES } from '@contract/entitlements';
import {
  materialFormat,
  type MaterialAddress,
  type MaterialDraft,
  type MaterialFormat,
  type MaterialQuery,
  type MaterialRow,
} from '@contract/materials';
import { files, findFile, signedFileUrl } from '@server/modules/files';
import { findProduct } from '@server/modules/products';
import { readSubject, subjects, subjectSubtreeIds } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { containsText, foundRow, onlyRow, selectPage } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { HOUR_MS } from '@server/runtime/time';
import { keptMaterials, materials } from './tables';

export const MISSING = '这份资料不存在，或者已经下架';

export type Material = typeof materials.$inferSelect;

export async function readMaterial(
  id: string,
): Promise<Material & { subjectName: string; fileName: string }> {
  const rows = await db()
    .select({ ...getTableColumns(materials), subjectName: subjects.name, fileName: files.name })
    .from(materials)
    .innerJoin(subjects, eq(subjects.id, materials.subjectId))
    .innerJoin(files, eq(files.id, materials.fileId))
    .where(eq(materials.id, id));
  return foundRow(rows, MISSING);
}

export async function listRecords({
  keyword,
  subjectId,
  ...paging
}: MaterialQuery): Promise<Page<MaterialRow>> {
  const isWanted = and(
    keyword ? containsText(materials.title, keyword) : undefined,
    subjectId ? inArray(materials.subjectId, await subjectSubtreeIds(subjectId)) : undefined,
  );
  const { items, total } = await selectPage(
    db()
      .select({
        ...getTableColumns(materials),
        subjectName: subjects.name,
        sizeBytes: files.sizeBytes,
        keeperCount: db().$count(keptMaterials, eq(keptMaterials.materialId, materials.id)),
      })
      .from(materials)
      .innerJoin(subjects, eq(subjects.id, materials.subjectId))
      .innerJoin(files, eq(files.id, materials.fileId))
      .where(isWanted)
      .orderBy(desc(materials.id))
      .$dynamic(),
    paging,
  );
  return { items: items.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), total };
}

export async function listTitlesUnder(subjectId: string): Promise<string[]> {
  const rows = await db()
    .select({ title: materials.title })
    .from(materials)
    .where(eq(materials.subjectId, subjectId));
  return rows.map(({ title }) => title);
}

async function formatOf(fileId: string): Promise<MaterialFormat> {
  const file = await findFile(fileId);
  if (!file) throw invalidField('fileId', '文件不存在，请重新上传');
  if (file.problem) throw invalidField('fileId', file.problem);
  const { data: format } = materialFormat.safeParse(file.extension);
  if (!format) throw invalidField('fileId', '资料只能是 PDF、Word、Excel 或 PPT 文档');
  return format;
}

async function checked(draft: MaterialDraft): Promise<MaterialDraft & { format: MaterialFormat }> {
  await readSubject(draft.subjectId);
  const product = draft.productId ? await findProduct(draft.productId) : undefined;
  const isNeeded = Boolean(draft.productId) || draft.unlocking === 'buy';
  if (isNeeded && (!product || product.state === 'draft' || !HELD_TYPES.includes(product.type))) {
    throw invalidField('productId', '请选择已发布的课程、试卷或会员这类学习内容');
  }
  return { ...draft, format: await formatOf(draft.fileId) };
}

export async function createMaterial(draft: MaterialDraft): Promise<{ id: string }> {
  const values = await checked(draft);
  return onlyRow(await db().insert(materials).values(values).returning({ id: materials.id }));
}

export async function editMaterial(id: string, draft: MaterialDraft): Promise<void> {
  const values = await checked(draft);
  await db().update(materials).set(values).where(eq(materials.id, id));
}

/** Whoever holds the address has the file, so the caller checks the reader first. */
export async function addressOf({ fileId, title, format }: Material): Promise<MaterialAddress> {
  const { url } = await signedFileUrl(fileId, HOUR_MS);
  return { url, fileName: `${title}.${format}`, format };
}

export async function deleteMaterial(id: string): Promise<void> {
  await db().delete(materials).where(eq(materials.id, id));
}

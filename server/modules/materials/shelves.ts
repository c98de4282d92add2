import { and, desc, eq, getTableColumns, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import { UNLOCKINGS, type MaterialCard } from '@contract/materials';
import { files } from '@server/modules/files';
import { subjectLineIds, subjects } from '@server/modules/subjects';
import { db, now } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { readLocks } from './locks';
import { MISSING, type Material } from './records';
import { keptMaterials, materials } from './tables';

const isOffered = eq(materials.isPublished, true);

export async function listCards(
  userId: string | null,
  { where, order }: { where: SQL | undefined; order: SQL[] },
  paging: PageRequest,
): Promise<Page<MaterialCard>> {
  const { id } = materials;
  const { items, total } = await selectPage(
    db()
      .select({
        ...getTableColumns(materials),
        subjectName: subjects.name,
        sizeBytes: files.sizeBytes,
        keptAt: keptMaterials.keptAt,
      })
      .from(materials)
      .innerJoin(subjects, eq(subjects.id, materials.subjectId))
      .innerJoin(files, eq(files.id, materials.fileId))
      .leftJoin(
        keptMaterials,
        and(eq(keptMaterials.materialId, id), sql`${keptMaterials.userId} = ${userId}`),
      )
      .where(and(isOffered, where))
      .orderBy(...order, desc(id))
      .$dynamic(),
    paging,
  );
  const lockOf = await readLocks(userId, items);
  return {
    items: items.map((card) => ({ ...card, isMine: card.keptAt !== null, lock: lockOf(card) })),
    total,
  };
}

export async function listSchoolMaterials(
  userId: string,
  { subjectId, ...paging }: PageRequest & { subjectId?: string },
): Promise<Page<MaterialCard>> {
  const where = subjectId
    ? inArray(materials.subjectId, await subjectLineIds(subjectId))
    : undefined;
  return listCards(userId, { where, order: [] }, paging);
}

export function listMyMaterials(userId: string, paging: PageRequest): Promise<Page<MaterialCard>> {
  const { keptAt } = keptMaterials;
  return listCards(userId, { where: isNotNull(keptAt), order: [desc(keptAt)] }, paging);
}

/** A published material. It cannot be deleted meanwhile. */
export async function readOffered(id: string): Promise<Material> {
  const isWanted = and(eq(materials.id, id), isOffered);
  return foundRow(await db().select().from(materials).where(isWanted).for('key share'), MISSING);
}

/** The one test of whether a learner may have a material. */
export async function readUnlocked(userId: string, id: string): Promise<Material> {
  const material = await readOffered(id);
  const lock = (await readLocks(userId, [material]))(material);
  if (lock)
    throw forbidden(`这份资料要在${UNLOCKINGS[lock.unlocking]}才能打开`, { reason: 'locked' });
  return material;
}

export async function keepMaterial(userId: string, materialId: string): Promise<void> {
  await readOffered(materialId);
  await db()
    .insert(keptMaterials)
    .values({ userId, materialId, keptAt: now() })
    .onConflictDoNothing();
}

export async function dropMaterial(userId: string, materialId: string): Promise<void> {
  await db()
    .delete(keptMaterials)
    .where(and(eq(keptMaterials.userId, userId), eq(keptMaterials.materialId, materialId)));
}

import { eq } from 'drizzle-orm';
import type { Assist } from '@contract/assists';
import { accounts, personColumns, readAccount, readPublicName } from '@server/modules/accounts';
import { mayRewardSharing } from '@server/modules/campaigns';
import { readLocks, readOfferedMaterial, unlockMaterials } from '@server/modules/materials';
import { notify } from '@server/modules/notices';
import { oncePerPhone } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict, forbidden } from '@server/runtime/errors';
import type { Exchange } from '@server/runtime/http/route';
import { assists, helps } from './tables';

export async function assertOffersAssist(materialId: string, exchange: Exchange): Promise<void> {
  const material = await readOfferedMaterial(materialId);
  if (material.unlocking !== 'assist' || !mayRewardSharing(material, exchange)) {
    throw forbidden('这份资料在这里不能通过助力解锁');
  }
}

export async function startAssist(userId: string, materialId: string): Promise<string> {
  const id = idFor('assist', materialId.toLowerCase(), userId);
  await db().insert(assists).values({ id, userId, materialId }).onConflictDoNothing();
  return id;
}

export async function readAssist(
  viewerId: string,
  id: string,
): Promise<Assist & { userId: string }> {
  const assist = foundRow(
    await db().select().from(assists).where(eq(assists.id, id)),
    '助力不存在',
  );
  const material = await readOfferedMaterial(assist.materialId);
  const lock = (await readLocks(assist.userId, [material]))(material);
  if (lock && lock.unlocking !== 'assist') throw conflict('这份资料已经不能通过助力解锁');
  const helpers = await db()
    .select(personColumns())
    .from(helps)
    .innerJoin(accounts, eq(accounts.id, helps.userId))
    .where(eq(helps.assistId, id))
    .orderBy(helps.createdAt);
  return {
    ...assist,
    helpers,
    title: material.title,
    ownerName: await readPublicName(assist.userId),
    isMine: assist.userId === viewerId,
    hasHelped: helpers.some((helper) => helper.id === viewerId),
    // Should staff have lowered the number, the next friend completes it.
    lacking: lock ? Math.max(1, lock.helpersNeeded - helpers.length) : 0,
  };
}

export async function help(userId: string, assistId: string): Promise<void> {
  await lockName(`assist:${assistId.toLowerCase()}`);
  const {
    id,
    materialId,
    title,
    isMine,
    hasHelped,
    lacking,
    userId: ownerId,
  } = await readAssist(userId, assistId);
  if (isMine) throw conflict('不能给自己助力');
  if (hasHelped) return;
  if (lacking === 0) throw conflict('好友已经解锁了这份资料');
  const { phone } = await readAccount(userId);
  const added = await db()
    .insert(helps)
    .values({ id: oncePerPhone(`help:${id}`, phone ?? userId), assistId: id, userId })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw conflict('这个手机号已经助力过了');
  if (lacking > 1) return;
  await unlockMaterials(ownerId, [materialId], 'assist');
  await notify(
    ownerId,
    '215-2',
    { id: materialId },
    { title: '资料已解锁', content: `好友帮你解锁了“${title}”。` },
  );
}

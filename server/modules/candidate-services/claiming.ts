import { and, eq, inArray, sql } from 'drizzle-orm';
import { findOtherAccountId } from '@server/modules/accounts';
import { readCampaign } from '@server/modules/campaigns';
import { recordLead } from '@server/modules/leads';
import { materials, materialUnlocks } from '@server/modules/materials';
import { db } from '@server/runtime/context';
import { candidateServices, claims, type StoredService } from './tables';

/** For one claimant, or for all of them when the service has gained materials. */
export async function unlockForClaimants(
  { id, materialIds }: StoredService,
  userId?: string,
): Promise<void> {
  const pairs = db()
    .select({
      schoolId: claims.schoolId,
      userId: claims.userId,
      materialId: materials.id,
      way: sql<'claim'>`'claim'`.as('way'),
    })
    .from(claims)
    .innerJoin(materials, inArray(materials.id, materialIds))
    .where(and(eq(claims.serviceId, id), userId ? eq(claims.userId, userId) : undefined));
  await db().insert(materialUnlocks).select(pairs).onConflictDoNothing();
}

export async function claim(userId: string, id: string, sharerId?: string): Promise<void> {
  const service = await readCampaign(candidateServices, id);
  const referrerId = await findOtherAccountId(userId, sharerId);
  await db()
    .insert(claims)
    .values({ serviceId: service.id, userId, referrerId })
    .onConflictDoNothing();
  await unlockForClaimants(service, userId);
  await recordLead({ source: service, userId, sharerId });
}

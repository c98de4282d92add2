import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import { PUSHES, type PushId } from '@contract/pushes';
import type { SubscribeOffer, SubscribePlatform } from '@contract/subscriptions';
import { db } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import { grants, messageTemplates } from './tables';

export interface TemplateKey {
  platform: SubscribePlatform;
  templateId: string;
}

export interface GrantKey extends TemplateKey {
  userId: string;
}

const isFor = ({ platform, templateId }: TemplateKey): SQL | undefined =>
  and(eq(grants.platform, platform), eq(grants.templateId, templateId));

const isGrant = (key: GrantKey): SQL | undefined => and(isFor(key), eq(grants.userId, key.userId));

/** A prompt takes only a few templates, so those that most need a grant come first. */
export async function listOffered(
  userId: string,
  platform: SubscribePlatform,
  pushId?: PushId,
): Promise<SubscribeOffer['templates']> {
  const { templateId } = messageTemplates;
  const remaining = sql`coalesce(${grants.remaining}, 0)`.mapWith(Number);
  const isMine = and(eq(grants.userId, userId), eq(grants.platform, platform));
  const rows = await db()
    .select({ templateId, pushId: messageTemplates.pushId, remaining })
    .from(messageTemplates)
    .leftJoin(grants, and(isMine, eq(grants.templateId, templateId)))
    .where(
      and(
        eq(messageTemplates.platform, platform),
        pushId ? eq(messageTemplates.pushId, pushId) : undefined,
      ),
    )
    .orderBy(remaining, messageTemplates.id);
  return rows.map((row) => ({ ...row, name: PUSHES[row.pushId].name }));
}

export async function addGrant({ userId, platform, templateId }: GrantKey): Promise<void> {
  await db()
    .insert(grants)
    .values({ userId, platform, templateId, remaining: 1 })
    .onConflictDoUpdate({
      target: [grants.schoolId, grants.userId, grants.platform, grants.templateId],
      set: { remaining: sql`${grants.remaining} + 1` },
    });
}

/** Counts what a person accepted in one prompt. */
export async function acceptTemplates(
  userId: string,
  platform: SubscribePlatform,
  templateIds: string[],
): Promise<void> {
  const offered = new Set((await listOffered(userId, platform)).map((row) => row.templateId));
  const accepted = [...new Set(templateIds)].filter((templateId) => offered.has(templateId));
  if (accepted.length === 0) throw notFound('学校已不再使用这个消息模板，请刷新后重试');
  // In one order, so that two prompts at once cannot deadlock.
  for (const templateId of accepted.sort()) await addGrant({ userId, platform, templateId });
}

/** Those of these people who have a message left. */
export async function holdersOf(template: TemplateKey, userIds: string[]): Promise<Set<string>> {
  const rows = await db()
    .select({ userId: grants.userId })
    .from(grants)
    .where(and(isFor(template), inArray(grants.userId, userIds), gt(grants.remaining, 0)));
  return new Set(rows.map(({ userId }) => userId));
}

/** False when none is left. */
export async function spendGrant(key: GrantKey): Promise<boolean> {
  const spent = await db()
    .update(grants)
    .set({ remaining: sql`${grants.remaining} - 1` })
    .where(and(isGrant(key), gt(grants.remaining, 0)))
    .returning();
  return spent.length > 0;
}

export async function forgetGrants(key: GrantKey): Promise<void> {
  await db().delete(grants).where(isGrant(key));
}

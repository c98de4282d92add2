import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { ChannelName, DifferenceKind } from '@contract/payment-terms';
import { db, now, raiseAlert } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { differences, type Difference } from './tables';

interface Subject {
  channel: ChannelName;
  number: string;
}

export interface Resolution {
  staffId: string;
  note: string;
}

/** Lists it once, however often it is seen. */
export async function noteDifference(
  kind: DifferenceKind,
  { channel, number }: Subject,
  particulars: Partial<Pick<Difference, 'ourFen' | 'channelFen' | 'detail'>>,
): Promise<void> {
  const added = await db()
    .insert(differences)
    .values({ kind, channel, number, ...particulars })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0)
    raiseAlert('payment', `${number} 需要人工处理（${kind}），请查看后台的对账差异`);
}

/** Takes off the list what the channel's later word has answered. */
export async function clearDifferences(
  { channel, number }: Subject,
  kinds: DifferenceKind[],
): Promise<void> {
  await db()
    .update(differences)
    .set({ resolvedAt: now(), note: '渠道已确认，自动核销' })
    .where(
      and(
        eq(differences.channel, channel),
        eq(differences.number, number),
        inArray(differences.kind, kinds),
        isNull(differences.resolvedAt),
      ),
    );
}

export function openDifferences(): Promise<Difference[]> {
  return db()
    .select()
    .from(differences)
    .where(isNull(differences.resolvedAt))
    .orderBy(differences.id);
}

export async function readDifference(id: string): Promise<Difference> {
  return foundRow(
    await db().select().from(differences).where(eq(differences.id, id)),
    '这条对账差异不存在',
  );
}

export async function markResolved(id: string, { staffId, note }: Resolution): Promise<void> {
  if (!note.trim()) throw invalidField('note', '请填写处理说明');
  const resolved = await db()
    .update(differences)
    .set({ resolvedAt: now(), resolvedById: staffId, note })
    .where(and(eq(differences.id, id), isNull(differences.resolvedAt)))
    .returning();
  if (resolved.length === 0) throw conflict('这条对账差异已经处理过了');
}

export async function resolveDifference(id: string, resolution: Resolution): Promise<void> {
  const { kind } = await readDifference(id);
  if (kind === 'refund-failed')
    throw conflict('这笔钱还没有退给学员，请重新退款，或登记已线下退还');
  await markResolved(id, resolution);
}

import { eq, type AnyColumn, type SQL } from 'drizzle-orm';
import { findOtherAccountId, readAccount } from '@server/modules/accounts';
import { permissionsOf } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { leads } from './tables';

export interface LeadSource {
  id: string;
  title: string;
}

interface NewLead {
  source: LeadSource;
  userId: string | null;
  sharerId?: string;
  /** What the person typed, in place of their account's. */
  name?: string;
  phone?: string;
}

export const followsLeads = async (userId: string): Promise<boolean> =>
  (await permissionsOf(userId))?.has('leads.follow') ?? false;

/** A salesperson keeps whom their own link brought. Someone with no number is no lead. */
export async function recordLead({ source, userId, ...given }: NewLead): Promise<void> {
  const account = userId ? await readAccount(userId) : undefined;
  const phone = given.phone ?? account?.phone;
  if (!phone) return;
  const sharerId = await findOtherAccountId(userId ?? '', given.sharerId);
  await db()
    .insert(leads)
    .values({
      id: idFor('lead', source.id, phone),
      userId,
      name: given.name ?? account?.name ?? '',
      phone,
      sourceId: source.id,
      sourceTitle: source.title,
      sharerId,
      salespersonId: sharerId && (await followsLeads(sharerId)) ? sharerId : null,
    })
    .onConflictDoNothing();
}

export const countLeads = (sourceId: AnyColumn): SQL<number> =>
  db().$count(leads, eq(leads.sourceId, sourceId));

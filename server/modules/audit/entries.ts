import { db } from '@server/runtime/context';
import type { AuditEntry } from '@server/runtime/http/audit';
import { auditEntries } from './tables';

export async function recordAction(entry: AuditEntry): Promise<void> {
  await db().insert(auditEntries).values(entry);
}

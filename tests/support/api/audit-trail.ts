import { auditEntries } from '@server/modules/audit/tables';
import { db } from '@server/runtime/context';

/** Everything in a school's audit log, oldest first. */
export const auditTrail = (school) =>
  school.run(() => db().select().from(auditEntries).orderBy(auditEntries.id));

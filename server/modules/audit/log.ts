import { and, desc, eq, getTableColumns, gte, inArray, lt, or, sql, type SQL } from 'drizzle-orm';
import type { AuditChoices, AuditQuery, LoggedAction } from '@contract/audit';
import type { Page } from '@contract/common';
import { accounts } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import { badRequest } from '@server/runtime/errors';
import { addDays, startOfSchoolDay } from '@server/runtime/time';
import { auditEntries } from './tables';

function mentions(keyword: string): SQL | undefined {
  // The words of the changes, without the keys and punctuation of their JSON.
  const changedWords = sql`(
    select string_agg(concat_ws(' ', change->>'field', change->>'before', change->>'after'), ' ')
    from jsonb_array_elements(${auditEntries.changes}) as change
  )`;
  return or(containsText(auditEntries.target, keyword), containsText(changedWords, keyword));
}

export async function listActions(query: AuditQuery): Promise<Page<LoggedAction>> {
  const { actorId, action, keyword, from, to } = query;
  if (from && to && from > to) throw badRequest('开始日期不能晚于结束日期');
  const { items, total } = await selectPage(
    db()
      .select({ ...getTableColumns(auditEntries), actorName: accounts.name })
      .from(auditEntries)
      .innerJoin(accounts, eq(accounts.id, auditEntries.actorId))
      .where(
        and(
          actorId ? eq(auditEntries.actorId, actorId) : undefined,
          action ? eq(auditEntries.action, action) : undefined,
          keyword ? mentions(keyword) : undefined,
          from ? gte(auditEntries.createdAt, startOfSchoolDay(from)) : undefined,
          to ? lt(auditEntries.createdAt, startOfSchoolDay(addDays(to, 1))) : undefined,
        ),
      )
      .orderBy(desc(auditEntries.id))
      .$dynamic(),
    query,
  );
  return {
    total,
    items: items.map((entry) => ({ ...entry, createdAt: entry.createdAt.toISOString() })),
  };
}

export async function listChoices(): Promise<AuditChoices> {
  const actors = await db()
    .select({ id: accounts.id, name: accounts.name })
    .from(accounts)
    .where(inArray(accounts.id, db().select({ id: auditEntries.actorId }).from(auditEntries)))
    .orderBy(accounts.id);
  const used = await db().selectDistinct({ action: auditEntries.action }).from(auditEntries);
  const actions = used.map(({ action }) => action).sort(new Intl.Collator('zh-CN').compare);
  return { actors, actions };
}

import { and, desc, eq, getTableColumns, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import {
  REPORTED_KINDS,
  type NewReport,
  type Report,
  type ReportState,
  type Upholding,
} from '@contract/reports';
import { accounts, readAccount } from '@server/modules/accounts';
import { mute } from '@server/modules/moderation';
import { notify } from '@server/modules/notices';
import { assertOwnImages, privatePhotos } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { asInstant, foundRow, lockName, selectPage } from '@server/runtime/database/queries';
import { badRequest, conflict } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { SUBJECTS } from './subjects';
import { reports, type StoredReport } from './tables';

const REPORTING: RateLimit = {
  name: 'reports',
  max: 30,
  windowMs: DAY_MS,
  message: '24 小时内最多举报 30 次，请稍后再试',
};

const waitsAbout = (subjectId: string): SQL | undefined =>
  and(eq(reports.subjectId, subjectId), eq(reports.state, 'waiting'));

export async function report(
  userId: string,
  { id: subjectId, ...fields }: NewReport,
): Promise<void> {
  const quote = await SUBJECTS[fields.kind].quote(userId, subjectId);
  if (quote.accusedId === userId) throw badRequest('不能举报自己');
  await assertOwnImages(userId, fields.photoIds);
  await lockName(`reports-by:${userId}`);
  if (await db().$count(reports, and(waitsAbout(subjectId), eq(reports.userId, userId)))) return;
  await spend(REPORTING, userId);
  await db()
    .insert(reports)
    .values({ userId, subjectId, ...fields, ...quote });
}

export async function listReports({
  state,
  ...page
}: PageRequest & { state: ReportState }): Promise<Page<Report>> {
  const accused = alias(accounts, 'accused');
  const matches = db()
    .select({
      ...getTableColumns(reports),
      createdAt: asInstant(reports.createdAt),
      reporterName: accounts.name,
      accusedName: accused.name,
    })
    .from(reports)
    .innerJoin(accounts, eq(accounts.id, reports.userId))
    .innerJoin(accused, eq(accused.id, reports.accusedId))
    .where(eq(reports.state, state))
    .orderBy(state === 'waiting' ? reports.createdAt : desc(reports.createdAt), reports.id);
  const { items: rows, total } = await selectPage(matches.$dynamic(), page);
  const items = [];
  for (const row of rows) {
    items.push({ ...row, evidenceUrls: (await privatePhotos(row.photoIds)).map(({ url }) => url) });
  }
  return { items, total };
}

/** Settles every waiting report of the same thing, and tells each reporter. */
async function settle(id: string, state: ReportState, outcome: string): Promise<StoredReport> {
  const found = foundRow(await db().select().from(reports).where(eq(reports.id, id)), '举报不存在');
  const settled = await db()
    .update(reports)
    .set({ state })
    .where(waitsAbout(found.subjectId))
    .returning();
  if (!settled.some((one) => one.id === found.id)) throw conflict('这条举报已经处理过了');
  const content = `你举报的${REPORTED_KINDS[found.kind]}${outcome}，感谢你的反馈。`;
  for (const { userId } of settled) {
    await notify(userId, '105-4', {}, { title: '举报处理结果', content });
  }
  return found;
}

export async function uphold(id: string, terms: Upholding): Promise<StoredReport> {
  const upheld = await settle(id, 'upheld', '已确认违规并处理');
  await SUBJECTS[upheld.kind].remove(upheld.subjectId, terms.reason);
  const { closedAt } = await readAccount(upheld.accusedId);
  if (terms.muteDays > 0 && !closedAt) await mute(upheld.accusedId, terms);
  return upheld;
}

export const dismiss = (id: string): Promise<StoredReport> =>
  settle(id, 'dismissed', '经核实未发现违规');

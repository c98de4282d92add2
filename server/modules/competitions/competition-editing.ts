import { eq } from 'drizzle-orm';
import type { CompetitionDraft, CompetitionState } from '@contract/competitions-staff';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict } from '@server/runtime/errors';
import { describeChanges, type AuditNote } from '@server/runtime/http/audit';
import { richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';
import { lockCompetition, roundsOf } from './records';
import { forgetReminders, remindAfresh, rewordReminders } from './reminders';
import { competitions, type StoredCompetition } from './tables';

function columnsOf({ title, summary, html: given }: CompetitionDraft): CompetitionDraft {
  const html = sanitizeRichText(given);
  const isBlank = !richTextToPlain(html) && !html.includes('<img');
  return { title, summary, html: isBlank ? '' : html };
}

async function update(
  id: string,
  changes: CompetitionDraft | { state: CompetitionState },
): Promise<StoredCompetition> {
  return onlyRow(
    await db().update(competitions).set(changes).where(eq(competitions.id, id)).returning(),
  );
}

export async function createCompetition(draft: CompetitionDraft): Promise<StoredCompetition> {
  return onlyRow(await db().insert(competitions).values(columnsOf(draft)).returning());
}

export async function editCompetition(
  id: string,
  edit: CompetitionDraft & { version: number },
): Promise<AuditNote> {
  const before = await lockCompetition(id);
  await claimVersion(competitions, eq(competitions.id, id), edit.version);
  const after = await update(id, columnsOf(edit));
  for (const round of await roundsOf(id)) await rewordReminders(after, round);
  const changes = describeChanges(before, after, {
    title: '名称',
    summary: '简介',
    html: ['大赛说明', richTextToPlain],
  });
  return { target: after.title, changes };
}

export async function publishCompetition(id: string): Promise<AuditNote> {
  const { title, state } = await lockCompetition(id);
  if (state === 'published') throw conflict('这个大赛已经发布了');
  const all = await roundsOf(id);
  if (all.length === 0) throw conflict('请先添加至少一个场次，再发布');
  const empty = all.find(({ questionCount }) => questionCount === 0);
  if (empty) throw conflict(`“${empty.name}”的试卷里没有题目，请先添加`);
  await update(id, { state: 'published' });
  for (const round of all) await remindAfresh(round);
  return { target: title };
}

export async function takeDownCompetition(id: string): Promise<AuditNote> {
  const { title, state } = await lockCompetition(id);
  if (state !== 'published') throw conflict('这个大赛没有发布，不需要下架');
  await update(id, { state: 'taken-down' });
  await forgetReminders(await roundsOf(id));
  return { target: title };
}

export async function deleteCompetition(id: string): Promise<AuditNote> {
  const { title, state } = await lockCompetition(id);
  if (state === 'published') throw conflict('请先下架，再删除');
  if ((await roundsOf(id)).some(({ isSat }) => isSat)) {
    throw conflict(`“${title}”已经有学员参考，不能删除`);
  }
  await db().delete(competitions).where(eq(competitions.id, id));
  return { target: title };
}

import { eq } from 'drizzle-orm';
import type { FairFields } from '@contract/job-fairs';
import { assertPublicImage } from '@server/modules/files';
import { notify } from '@server/modules/notices';
import { db, transaction } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict } from '@server/runtime/errors';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { defineJob } from '@server/runtime/jobs/define';

import { showMinute } from '@server/runtime/time';
import { readAnyFair } from './reading';
import { fairEntries as entries, fairs, fairVacancies } from './tables';

export const announceChangeJob = defineJob<{ id: string }>(
  'job-fairs.announce-change',
  async ({ id }) => {
    const { fair, people } = await transaction(async () => ({
      fair: await readAnyFair(id),
      people: await db().select().from(entries).where(eq(entries.fairId, id)),
    }));
    const words = fair.isPublished
      ? {
          title: '招聘会的安排有变',
          content: `${fair.title}：${showMinute(fair.startsAt)}，${fair.address}`,
        }
      : { title: '招聘会已取消', content: fair.title };
    for (const { userId } of people) {
      await transaction(() =>
        notify(
          userId,
          '213-4',
          fair,
          words,
          idFor('fair-change', id, String(fair.version), userId),
        ),
      );
    }
  },
);

async function columnsOf(fields: FairFields): Promise<typeof fairs.$inferInsert> {
  await assertPublicImage('coverId', fields.coverId);
  return { ...fields, startsAt: new Date(fields.startsAt), endsAt: new Date(fields.endsAt) };
}

export async function createFair(fields: FairFields): Promise<{ id: string }> {
  return onlyRow(
    await db()
      .insert(fairs)
      .values(await columnsOf(fields))
      .returning(),
  );
}

export async function editFair(
  id: string,
  { version, ...fields }: FairFields & { version: number },
): Promise<FieldChange[]> {
  await claimVersion(fairs, eq(fairs.id, id), version);
  const before = await readAnyFair(id);
  await db()
    .update(fairs)
    .set(await columnsOf(fields))
    .where(eq(fairs.id, id));
  const after = await readAnyFair(id);
  const arrangements = describeChanges(before, after, {
    startsAt: ['开始时间', showMinute],
    address: '地点',
    isPublished: '发布',
  });
  const staysEnded = before.phase === 'ended' && after.phase === 'ended';
  const concernsEntrants = !staysEnded && (before.isPublished || after.isPublished);
  if (arrangements.length > 0 && concernsEntrants) announceChangeJob.enqueue({ id });
  return [
    ...describeChanges(before, after, { title: '名称', endsAt: ['结束时间', showMinute] }),
    ...arrangements,
  ];
}

/** Gives its title. */
export async function deleteFair(id: string): Promise<string> {
  const { title, seekerCount, companyCount } = await readAnyFair(id);
  if (seekerCount + companyCount > 0) throw conflict('已经有人报名，不能删除。可以取消发布');
  await db().delete(fairVacancies).where(eq(fairVacancies.fairId, id));
  await db().delete(fairs).where(eq(fairs.id, id));
  return title;
}

import { desc, eq } from 'drizzle-orm';
import type { AgreementType } from '@contract/agreements';
import type { PublishedVersion } from '@contract/agreements-staff';
import type { Page, PageRequest } from '@contract/common';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { agreementAcceptances, agreements } from './tables';

export async function listVersions(
  type: AgreementType,
  page: PageRequest,
): Promise<Page<PublishedVersion>> {
  const { id, title, version, changeNote, isTemplate, createdAt } = agreements;
  const acceptedCount = db().$count(agreementAcceptances, eq(agreementAcceptances.agreementId, id));
  const { items, total } = await selectPage(
    db()
      .select({ id, title, number: version, changeNote, isTemplate, createdAt, acceptedCount })
      .from(agreements)
      .where(eq(agreements.type, type))
      .orderBy(desc(version))
      .$dynamic(),
    page,
  );
  return {
    items: items.map((row) => ({ ...row, publishedAt: row.createdAt.toISOString() })),
    total,
  };
}

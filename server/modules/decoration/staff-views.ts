import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Design, DesignState, DesignSummary, Edition } from '@contract/decoration-staff';
import { designName } from '@contract/designs';
import { accounts } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { containsText, foundRow, selectPage } from '@server/runtime/database/queries';
import { isDesign, isLiveEdition, NO_SUCH_PAGE } from './designs';
import { isPage } from './pages';
import { designs, editions } from './tables';

const pageName = sql<string>`${designs.draft} ->> 'name'`;

const state = sql<DesignState>`case
  when ${designs.liveNumber} is not null then 'published'
  when ${designs.editionCount} > 0 then 'taken-down'
  else 'draft' end`;

const summaryColumns = {
  id: designs.id,
  state,
  isHome: sql<boolean>`${designs.role} is not distinct from 'home'`,
  liveNumber: designs.liveNumber,
  hasUnpublishedChanges: sql<boolean>`${designs.draft} is distinct from ${editions.content}`,
  updatedAt: designs.updatedAt,
  version: designs.version,
};

const HOME_THEN_NEWEST: SQL[] = [sql`${designs.role} is null`, desc(designs.id)];

export async function readDesign(idOrRole: string): Promise<Design> {
  const design = foundRow(
    await db()
      .select({ ...summaryColumns, draft: designs.draft })
      .from(designs)
      .leftJoin(editions, isLiveEdition)
      .where(isDesign(idOrRole)),
    NO_SUCH_PAGE,
  );
  return { ...design, name: designName(design.draft), updatedAt: design.updatedAt.toISOString() };
}

export async function listPages(
  request: PageRequest & { keyword?: string; state?: DesignState },
): Promise<Page<DesignSummary>> {
  const matches = and(
    isPage,
    request.keyword ? containsText(pageName, request.keyword) : undefined,
    request.state && eq(state, request.state),
  );
  const { items, total } = await selectPage(
    db()
      .select({ ...summaryColumns, name: pageName })
      .from(designs)
      .leftJoin(editions, isLiveEdition)
      .where(matches)
      .orderBy(...HOME_THEN_NEWEST)
      .$dynamic(),
    request,
  );
  return {
    total,
    items: items.map((page) => ({ ...page, updatedAt: page.updatedAt.toISOString() })),
  };
}

export function listPageOptions(): Promise<Pick<DesignSummary, 'id' | 'name' | 'state'>[]> {
  return db()
    .select({ id: designs.id, name: pageName, state })
    .from(designs)
    .where(isPage)
    .orderBy(...HOME_THEN_NEWEST);
}

export async function listEditions(id: string, request: PageRequest): Promise<Page<Edition>> {
  await readDesign(id);
  const { items, total } = await selectPage(
    db()
      .select({ number: editions.number, at: editions.createdAt, publisherName: accounts.name })
      .from(editions)
      .leftJoin(accounts, eq(accounts.id, editions.publisherId))
      .where(eq(editions.designId, id))
      .orderBy(desc(editions.number))
      .$dynamic(),
    request,
  );
  return {
    total,
    items: items.map(({ at, ...edition }) => ({ ...edition, publishedAt: at.toISOString() })),
  };
}

import { and, eq, max, type SQL } from 'drizzle-orm';
import {
  pageContentSchema,
  type PageComponent,
  type PageContentInput,
} from '@contract/page-components';
import { db } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { parseInput } from '@server/runtime/http/parse-input';
import { sanitizeRichText } from '@server/runtime/rich-text';
import { pages, pageVersions } from './tables';

interface PageContent {
  name: string;
  components: PageComponent[];
}

export interface LivePage extends PageContent {
  id: string;
  version: number;
}

function checkContent(input: PageContentInput): PageContent {
  const { name, components } = parseInput(pageContentSchema, input);
  return {
    name,
    components: components.map((component) =>
      component.type === 'rich-text'
        ? { ...component, html: sanitizeRichText(component.html) }
        : component,
    ),
  };
}

async function lockPage(id: string): Promise<typeof pages.$inferSelect> {
  const rows = await db().select().from(pages).where(eq(pages.id, id)).for('update');
  return foundRow(rows, '页面不存在');
}

export async function createPage(
  content: PageContentInput,
  { isHome = false } = {},
): Promise<{ id: string }> {
  return onlyRow(
    await db()
      .insert(pages)
      .values({ ...checkContent(content), isHome })
      .returning({ id: pages.id }),
  );
}

export async function saveDraft(id: string, content: PageContentInput): Promise<void> {
  await lockPage(id);
  await db().update(pages).set(checkContent(content)).where(eq(pages.id, id));
}

/** Freezes the draft as the page's next version, and shows that to learners. */
export async function publishPage(id: string): Promise<{ version: number }> {
  const { name, components } = await lockPage(id);
  const { latest } = onlyRow(
    await db()
      .select({ latest: max(pageVersions.version) })
      .from(pageVersions)
      .where(eq(pageVersions.pageId, id)),
  );
  const version = (latest ?? 0) + 1;
  await db().insert(pageVersions).values({ pageId: id, version, name, components });
  await db().update(pages).set({ liveVersion: version }).where(eq(pages.id, id));
  return { version };
}

/** Shows an earlier version again. The draft and the later versions are kept. */
export async function rollBackPage(id: string, version: number): Promise<void> {
  foundRow(
    await db()
      .select({ id: pageVersions.id })
      .from(pageVersions)
      .where(and(eq(pageVersions.pageId, id), eq(pageVersions.version, version))),
    `该页面没有第 ${version} 版`,
  );
  await db().update(pages).set({ liveVersion: version }).where(eq(pages.id, id));
}

export async function takeDownPage(id: string): Promise<void> {
  const { isHome } = await lockPage(id);
  if (isHome) throw conflict('首页不能下线');
  await db().update(pages).set({ liveVersion: null }).where(eq(pages.id, id));
}

async function readLivePageWhere(condition: SQL): Promise<LivePage> {
  const { version, name, components } = pageVersions;
  const isLive = and(eq(pageVersions.pageId, pages.id), eq(version, pages.liveVersion));
  return foundRow(
    await db()
      .select({ id: pages.id, version, name, components })
      .from(pages)
      .innerJoin(pageVersions, isLive)
      .where(condition),
    '页面不存在或已下线',
  );
}

export function readLivePage(id: string): Promise<LivePage> {
  return readLivePageWhere(eq(pages.id, id));
}

export function readLiveHome(): Promise<LivePage> {
  return readLivePageWhere(eq(pages.isHome, true));
}

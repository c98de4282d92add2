import { and, eq, isNotNull, isNull, or } from 'drizzle-orm';
import { MAX_PAGES } from '@contract/decoration-staff';
import type { ContentOf } from '@contract/designs';
import {
  pageContentSchema,
  type PageComponent,
  type PageContentInput,
} from '@contract/page-components';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { conflict, notFound } from '@server/runtime/errors';
import { parseInput } from '@server/runtime/http/parse-input';
import { sanitizeRichText } from '@server/runtime/rich-text';
import { createDesign, lockDesign, NO_SUCH_PAGE, readLive, writeDraft } from './designs';
import { designs, editions } from './tables';

export interface LivePage {
  id: string;
  version: number;
  name: string;
  components: PageComponent[];
}

type PageRow = typeof designs.$inferSelect & { draft: ContentOf<'page'> };

export const isPage = or(isNull(designs.role), eq(designs.role, 'home'));

export const sanitised = (component: PageComponent): PageComponent =>
  component.type === 'rich-text'
    ? { ...component, html: sanitizeRichText(component.html) }
    : component;

function checkContent(input: PageContentInput): ContentOf<'page'> {
  const { name, components } = parseInput(pageContentSchema, input);
  return { kind: 'page', name, components: components.map(sanitised) };
}

export async function lockPage(idOrRole: string): Promise<PageRow> {
  const { draft, ...page } = await lockDesign(idOrRole);
  if (draft.kind !== 'page') throw notFound(NO_SUCH_PAGE);
  return { ...page, draft };
}

export async function createPage(
  content: PageContentInput,
  { isHome = false } = {},
): Promise<{ id: string }> {
  if ((await db().$count(designs, isPage)) >= MAX_PAGES) {
    throw conflict(`最多建 ${MAX_PAGES} 个页面，请先删除不用的`);
  }
  return createDesign(checkContent(content), isHome ? 'home' : undefined);
}

export async function saveDraft(id: string, content: PageContentInput): Promise<void> {
  await lockPage(id);
  await writeDraft(id, checkContent(content));
}

export async function takeDownPage(id: string): Promise<PageRow> {
  const page = await lockPage(id);
  if (page.role === 'home') throw conflict('首页不能下线');
  await db().update(designs).set({ liveNumber: null }).where(eq(designs.id, id));
  return page;
}

export async function deletePage(id: string): Promise<PageRow> {
  const page = await lockPage(id);
  if (page.role === 'home') throw conflict('首页不能删除');
  if (page.liveNumber !== null) throw conflict('学员还能看到这个页面，请先下线再删除');
  await db().delete(designs).where(eq(designs.id, id));
  return page;
}

/** The former home stays published, as a self-built page. */
export async function makeHome(id: string): Promise<{ former: PageRow; home: PageRow }> {
  await lockName('home-page');
  const former = await lockPage('home');
  const home = await lockPage(id);
  if (home.liveNumber === null) throw conflict('请先发布这个页面，再设为首页');
  await db().update(designs).set({ role: null }).where(eq(designs.id, former.id));
  await db().update(designs).set({ role: 'home' }).where(eq(designs.id, id));
  return { former, home };
}

export async function readLivePage(idOrRole: string): Promise<LivePage> {
  const { id, number, content } = await readLive('page', idOrRole);
  return { id, version: number, name: content.name, components: content.components };
}

export function readLiveHome(): Promise<LivePage> {
  return readLivePage('home');
}

/** False while home is only what the school started with. */
export async function hasStaffPublishedHome(): Promise<boolean> {
  const byStaff = await db()
    .select({ id: editions.id })
    .from(editions)
    .innerJoin(designs, eq(designs.id, editions.designId))
    .where(and(eq(designs.role, 'home'), isNotNull(editions.publisherId)))
    .limit(1);
  return byStaff.length > 0;
}

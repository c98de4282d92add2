import { and, eq, type SQL } from 'drizzle-orm';
import {
  designRoleSchema,
  type ContentOf,
  type DesignContent,
  type DesignRole,
} from '@contract/designs';
import { db, now } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { designs, editions } from './tables';

export const NO_SUCH_PAGE = '页面不存在，可能已被删除';
const NOT_LIVE = '页面不存在或已下线';

export const isLiveEdition = and(
  eq(editions.designId, designs.id),
  eq(editions.number, designs.liveNumber),
);

export function isDesign(idOrRole: string): SQL {
  const role = designRoleSchema.safeParse(idOrRole).data;
  return role ? eq(designs.role, role) : eq(designs.id, idOrRole);
}

export async function lockDesign(idOrRole: string): Promise<typeof designs.$inferSelect> {
  return foundRow(
    await db().select().from(designs).where(isDesign(idOrRole)).for('update'),
    NO_SUCH_PAGE,
  );
}

export async function createDesign(
  draft: DesignContent,
  role?: DesignRole,
): Promise<{ id: string }> {
  return onlyRow(await db().insert(designs).values({ draft, role }).returning({ id: designs.id }));
}

export async function writeDraft(id: string, draft: DesignContent): Promise<void> {
  await db().update(designs).set({ draft, updatedAt: now() }).where(eq(designs.id, id));
}

/** Freezes the draft as the next edition, and shows that to learners. */
export async function publishDesign(
  id: string,
  publisherId?: string,
): Promise<{ version: number }> {
  const { draft, editionCount } = await lockDesign(id);
  const number = editionCount + 1;
  await db().insert(editions).values({ designId: id, number, content: draft, publisherId });
  await db()
    .update(designs)
    .set({ liveNumber: number, editionCount: number })
    .where(eq(designs.id, id));
  return { version: number };
}

/** Publishes the navigation bar or the menu outright, as when a school is set up. */
export async function publishInRole(content: ContentOf<'navigation' | 'menu'>): Promise<void> {
  const { id } = onlyRow(
    await db()
      .insert(designs)
      .values({ role: content.kind, draft: content })
      .onConflictDoUpdate({ target: [designs.schoolId, designs.role], set: { draft: content } })
      .returning({ id: designs.id }),
  );
  await publishDesign(id);
}

export async function readEdition(id: string, number: number): Promise<DesignContent> {
  const rows = await db()
    .select()
    .from(editions)
    .where(and(eq(editions.designId, id), eq(editions.number, number)));
  return foundRow(rows, `该页面没有第 ${number} 版`).content;
}

/** Shows an earlier edition again. The draft and the later editions are kept. */
export async function restoreEdition(id: string, number: number): Promise<void> {
  await readEdition(id, number);
  await db().update(designs).set({ liveNumber: number }).where(eq(designs.id, id));
}

export interface LiveDesign<Kind extends DesignContent['kind']> {
  id: string;
  number: number;
  content: ContentOf<Kind>;
}

/** The only way by which learners' calls read a design. */
export async function readLive<Kind extends DesignContent['kind']>(
  kind: Kind,
  idOrRole: string,
): Promise<LiveDesign<Kind>> {
  const [live] = await db()
    .select({ id: designs.id, number: editions.number, content: editions.content })
    .from(designs)
    .innerJoin(editions, isLiveEdition)
    .where(isDesign(idOrRole));
  if (live?.content.kind !== kind) throw notFound(NOT_LIVE);
  return live as LiveDesign<Kind>;
}

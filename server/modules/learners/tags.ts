import { and, count, desc, eq, inArray, ne, sql } from 'drizzle-orm';
import type { CallResult, ParsedInput } from '@contract/index';
import { db } from '@server/runtime/context';
import { containsText, lockName, selectPage } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField, notFound } from '@server/runtime/errors';
import { learnerProfiles, learnerTags, taggedLearners } from './tables';

type ListTags = 'GET /api/admin/learner-tags';

export function listTags(query: ParsedInput<ListTags>['query']): Promise<CallResult<ListTags>> {
  const matches = db()
    .select({
      id: learnerTags.id,
      name: learnerTags.name,
      version: learnerTags.version,
      learnerCount: count(taggedLearners.userId),
    })
    .from(learnerTags)
    .leftJoin(taggedLearners, eq(taggedLearners.tagId, learnerTags.id))
    .where(
      and(
        query.keyword ? containsText(learnerTags.name, query.keyword) : undefined,
        query.id ? eq(learnerTags.id, query.id) : undefined,
      ),
    )
    .groupBy(learnerTags.schoolId, learnerTags.id)
    .orderBy(desc(learnerTags.id));
  return selectPage(matches.$dynamic(), query);
}

export async function findTagName(tagId: string): Promise<string | undefined> {
  const [tag] = await db().select().from(learnerTags).where(eq(learnerTags.id, tagId));
  return tag?.name;
}

/** Gives the tag's name. An open profile form holds that name, and saving it would bring it back. */
async function beginChange(tagId: string): Promise<string> {
  await lockName('learner-tags');
  const name = await findTagName(tagId);
  if (name === undefined) throw notFound('标签不存在，可能已被删除');
  const tagged = db()
    .select({ userId: taggedLearners.userId })
    .from(taggedLearners)
    .where(eq(taggedLearners.tagId, tagId));
  await db()
    .update(learnerProfiles)
    .set({ version: sql`${learnerProfiles.version} + 1` })
    .where(inArray(learnerProfiles.userId, tagged));
  return name;
}

/** Returns the old name. */
export async function renameTag(
  tagId: string,
  { name, version }: { name: string; version: number },
): Promise<string> {
  const oldName = await beginChange(tagId);
  await claimVersion(learnerTags, eq(learnerTags.id, tagId), version);
  const namesakes = await db().$count(
    learnerTags,
    and(eq(learnerTags.name, name), ne(learnerTags.id, tagId)),
  );
  if (namesakes > 0) throw invalidField('name', '已经有同名的标签');
  await db().update(learnerTags).set({ name }).where(eq(learnerTags.id, tagId));
  return oldName;
}

/** Returns its name. */
export async function deleteTag(tagId: string): Promise<string> {
  const name = await beginChange(tagId);
  await db().delete(learnerTags).where(eq(learnerTags.id, tagId));
  return name;
}

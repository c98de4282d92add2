import { and, eq, inArray, sql } from 'drizzle-orm';
import type { LearnerTag } from '@contract/learners';
import { db } from '@server/runtime/context';
import { FIRST_VERSION, learnerProfiles, learnerTags, taggedLearners } from './tables';

/** Tags are named, not picked: a new name makes a new tag. */
async function ensureTags(names: string[]): Promise<string[]> {
  await db()
    .insert(learnerTags)
    .values(names.map((name) => ({ name })))
    .onConflictDoNothing();
  const tags = await db().select().from(learnerTags).where(inArray(learnerTags.name, names));
  return tags.map((tag) => tag.id);
}

/** Makes any open form of these people's profiles stale, so that it cannot undo a change of tags. */
async function outdateProfiles(rows: { userId: string }[]): Promise<Set<string>> {
  const userIds = new Set(rows.map((row) => row.userId));
  if (userIds.size === 0) return userIds;
  await db()
    .insert(learnerProfiles)
    .values([...userIds].map((userId) => ({ userId, version: FIRST_VERSION + 1 })))
    .onConflictDoUpdate({
      target: [learnerProfiles.schoolId, learnerProfiles.userId],
      set: { version: sql`${learnerProfiles.version} + 1` },
    });
  return userIds;
}

/** Gives these people these tags, keeping their others. Returns those who gained any. */
export async function tagLearners(userIds: string[], names: string[]): Promise<Set<string>> {
  if (userIds.length === 0 || names.length === 0) return new Set();
  const added = [];
  for (const tagId of await ensureTags(names)) {
    const rows = userIds.map((userId) => ({ userId, tagId }));
    added.push(await db().insert(taggedLearners).values(rows).onConflictDoNothing().returning());
  }
  return outdateProfiles(added.flat());
}

/** Returns those who lost any. */
export async function untagLearners(userIds: string[], names: string[]): Promise<Set<string>> {
  const named = db()
    .select({ id: learnerTags.id })
    .from(learnerTags)
    .where(inArray(learnerTags.name, names));
  const removed = await db()
    .delete(taggedLearners)
    .where(and(inArray(taggedLearners.userId, userIds), inArray(taggedLearners.tagId, named)))
    .returning();
  return outdateProfiles(removed);
}

/** Loads a batch of people's tags, and returns how to look each person's up. */
export async function loadTags(userIds: string[]): Promise<(userId: string) => LearnerTag[]> {
  const rows = await db()
    .select({ userId: taggedLearners.userId, id: learnerTags.id, name: learnerTags.name })
    .from(taggedLearners)
    .innerJoin(learnerTags, eq(learnerTags.id, taggedLearners.tagId))
    .where(inArray(taggedLearners.userId, userIds))
    .orderBy(learnerTags.id);
  return (userId) => rows.filter((row) => row.userId === userId);
}

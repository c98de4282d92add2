import { eq } from 'drizzle-orm';
import { MAX_INTERESTS, type Interests } from '@contract/subjects';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { interests } from './tables';
import { listSubjects, SUBJECT_NOT_FOUND } from './tree';

export async function readInterests(userId: string): Promise<Interests> {
  const rows = await db()
    .select()
    .from(interests)
    .where(eq(interests.userId, userId))
    .orderBy(interests.position);
  return {
    subjectIds: rows.map((row) => row.subjectId),
    currentId: rows.find((row) => row.isCurrent)?.subjectId ?? null,
  };
}

async function knownSubjectIds(): Promise<Set<string>> {
  return new Set((await listSubjects()).map((subject) => subject.id));
}

export async function saveInterests(userId: string, chosen: Interests): Promise<Interests> {
  const { currentId } = chosen;
  const subjectIds = [...new Set(chosen.subjectIds)];
  const known = await knownSubjectIds();
  if (!subjectIds.every((id) => known.has(id))) throw invalidField('subjectIds', SUBJECT_NOT_FOUND);
  if (currentId && !subjectIds.includes(currentId)) {
    throw invalidField('currentId', '当前科目必须是已选的兴趣之一');
  }

  await lockName(`interests:${userId}`);
  await db().delete(interests).where(eq(interests.userId, userId));
  const rows = subjectIds.map((subjectId, position) => ({
    userId,
    subjectId,
    position,
    isCurrent: subjectId === currentId,
  }));
  if (rows.length > 0) await db().insert(interests).values(rows);
  return { subjectIds, currentId };
}

/** Adds what someone chose as a guest to their account. The newer choice comes first. */
export async function mergeInterests(userId: string, fromDevice: Interests): Promise<Interests> {
  await lockName(`interests:${userId}`);
  const saved = await readInterests(userId);
  const known = await knownSubjectIds();
  const subjectIds = [...new Set([...fromDevice.subjectIds, ...saved.subjectIds])]
    .filter((id) => known.has(id))
    .slice(0, MAX_INTERESTS);
  const currentId = [fromDevice.currentId, saved.currentId].find(
    (id) => id !== null && subjectIds.includes(id),
  );
  return saveInterests(userId, { subjectIds, currentId: currentId ?? null });
}

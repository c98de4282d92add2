import { eq } from 'drizzle-orm';
import type { TreeMove } from '@contract/ordering';
import type { Subject } from '@contract/subjects';
import { MAX_SUBJECT_DEPTH, type StaffSubject } from '@contract/subjects-staff';
import { db } from '@server/runtime/context';
import { assertSameOrder, describePlace, savePlace } from '@server/runtime/database/ordering';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { badRequest, conflict, invalidField } from '@server/runtime/errors';
import { describeChanges, type AuditNote } from '@server/runtime/http/audit';
import { subjects } from './tables';
import { childrenIn, createSubject, pathIn, SUBJECT_NOT_FOUND } from './tree';
import { describeUses } from './uses';

export async function listStaffSubjects(): Promise<StaffSubject[]> {
  return db().select().from(subjects).orderBy(subjects.position, subjects.id);
}

/** One edit at a time: two moves that are each sound could together make a cycle. */
async function lockTree(): Promise<Subject[]> {
  await lockName('subject-tree');
  return listStaffSubjects();
}

function subjectIn(all: Subject[], id: string): Subject {
  return foundRow(
    all.filter((subject) => subject.id === id),
    SUBJECT_NOT_FOUND,
  );
}

function heightIn(all: Subject[], id: string): number {
  return 1 + Math.max(0, ...childrenIn(all, id).map((child) => heightIn(all, child.id)));
}

function assertRoomUnder(all: Subject[], parentId: string | null, height: number): void {
  if (parentId) subjectIn(all, parentId);
  if (pathIn(all, parentId).length + height > MAX_SUBJECT_DEPTH) {
    throw badRequest(`科目最多 ${MAX_SUBJECT_DEPTH} 级`);
  }
}

function assertNoNamesake(
  all: Subject[],
  { id, parentId, name }: Omit<Subject, 'id'> & { id?: string },
): void {
  if (childrenIn(all, parentId).some((sibling) => sibling.name === name && sibling.id !== id)) {
    throw invalidField('name', `同一级里已经有“${name}”了`);
  }
}

export async function addSubject(subject: Omit<Subject, 'id'>): Promise<Subject> {
  const all = await lockTree();
  assertRoomUnder(all, subject.parentId, 1);
  assertNoNamesake(all, subject);
  return createSubject(subject);
}

export async function renameSubject(
  id: string,
  { name, version }: { name: string; version: number },
): Promise<AuditNote> {
  const all = await lockTree();
  const before = subjectIn(all, id);
  const after = { ...before, name };
  await claimVersion(subjects, eq(subjects.id, id), version);
  assertNoNamesake(all, after);
  await db().update(subjects).set({ name }).where(eq(subjects.id, id));
  return { target: name, changes: describeChanges(before, after, { name: '名称' }) };
}

export async function moveSubject(id: string, move: TreeMove): Promise<AuditNote> {
  const { parentId } = move;
  const all = await lockTree();
  const subject = subjectIn(all, id);
  assertSameOrder(all, move);
  if (pathIn(all, parentId).includes(subject)) throw badRequest('不能把科目移到它自己或它的下级里');
  assertRoomUnder(all, parentId, heightIn(all, id));
  assertNoNamesake(all, { ...subject, parentId });

  await db().update(subjects).set({ parentId }).where(eq(subjects.id, id));
  await savePlace(subjects, all, id, move);

  const placeIn = (tree: Subject[]): string =>
    describePlace(tree, id, (one) => subjectIn(tree, one).name);
  const change = { field: '位置', before: placeIn(all), after: placeIn(await listStaffSubjects()) };
  return { target: subject.name, changes: [change] };
}

/** Learners' interests do not count as a use, since staff could never clear them. */
export async function deleteSubject(id: string): Promise<AuditNote> {
  const all = await lockTree();
  const { name } = subjectIn(all, id);
  // Waits for a course that is being filed under it, so that the course is seen below.
  await db().select().from(subjects).where(eq(subjects.id, id)).for('update');
  const names = childrenIn(all, id).map((child) => child.name);
  const uses = await describeUses(id, { unit: '个下级科目', names });
  if (uses) throw conflict(`“${name}”下还有 ${uses}，请先移走再删除`, { reason: 'in-use' });
  await db().delete(subjects).where(eq(subjects.id, id));
  return { target: name };
}

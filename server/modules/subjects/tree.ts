import { max } from 'drizzle-orm';
import type { Subject, SubjectNode } from '@contract/subjects';
import { db } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { subjects } from './tables';

export const SUBJECT_NOT_FOUND = '科目不存在或已删除';

const subjectColumns = { id: subjects.id, parentId: subjects.parentId, name: subjects.name };

/** A school's tree is small, so it is read whole and walked here. */
export async function listSubjects(): Promise<Subject[]> {
  return db().select(subjectColumns).from(subjects).orderBy(subjects.position, subjects.id);
}

export function childrenIn(all: Subject[], parentId: string | null): Subject[] {
  return all.filter((subject) => subject.parentId === parentId);
}

export function pathIn(all: Subject[], id: string | null): Subject[] {
  const subject = all.find((one) => one.id === id);
  return subject ? [...pathIn(all, subject.parentId), subject] : [];
}

export async function readSubjectTree(): Promise<SubjectNode[]> {
  const all = await listSubjects();
  const nodesUnder = (parentId: string | null): SubjectNode[] =>
    childrenIn(all, parentId).map((subject) => ({ ...subject, children: nodesUnder(subject.id) }));
  return nodesUnder(null);
}

export async function listChildSubjects(parentId: string | null): Promise<Subject[]> {
  return childrenIn(await listSubjects(), parentId);
}

/** The subject and its ancestors, top first. */
export async function readSubject(id: string): Promise<Subject & { ancestors: Subject[] }> {
  const path = pathIn(await listSubjects(), id);
  return { ...foundRow(path.slice(-1), SUBJECT_NOT_FOUND), ancestors: path.slice(0, -1) };
}

/** The subject's id and those of everything beneath it. */
export async function subjectSubtreeIds(id: string): Promise<string[]> {
  const all = await listSubjects();
  const idsFrom = (rootId: string): string[] => [
    rootId,
    ...childrenIn(all, rootId).flatMap((child) => idsFrom(child.id)),
  ];
  return idsFrom(id);
}

export async function createSubject(subject: {
  name: string;
  parentId?: string | null;
}): Promise<Subject> {
  if (subject.parentId) await readSubject(subject.parentId);
  const { last } = onlyRow(
    await db()
      .select({ last: max(subjects.position) })
      .from(subjects),
  );
  const position = (last ?? -1) + 1;
  return onlyRow(
    await db()
      .insert(subjects)
      .values({ ...subject, position })
      .returning(subjectColumns),
  );
}

export async function findSubjectByName(name: string): Promise<Subject | undefined> {
  return (await listSubjects()).find((subject) => subject.name === name);
}

/** A subject with those above and beneath it: what is filed under a whole exam serves each part. */
export async function subjectLineIds(subjectId: string): Promise<string[]> {
  const { ancestors } = await readSubject(subjectId);
  return [...ancestors.map(({ id }) => id), ...(await subjectSubtreeIds(subjectId))];
}

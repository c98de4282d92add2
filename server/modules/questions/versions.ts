import { desc, eq, inArray, or } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Page, PageRequest } from '@contract/common';
import type { QuestionBody } from '@contract/question-content';
import type { QuestionVersionRow } from '@contract/questions-staff';
import { currentSchool, db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { questions, questionVersions } from './tables';

/** Marks belong to the question, or to the paper that sets it, and so have no versions. */
export type VersionBody = Omit<QuestionBody, 'marks'>;

export interface QuestionVersion extends VersionBody {
  id: string;
  questionId: string;
  number: number;
  asksAnew: boolean;
  createdAt: Date;
}

type VersionRow = typeof questionVersions.$inferSelect;
type BodyColumns = Omit<
  VersionRow,
  'schoolId' | 'id' | 'createdAt' | 'questionId' | 'number' | 'asksAnew'
>;

export function bodyColumns(body: VersionBody): BodyColumns {
  const { type, stem, options, answer, explanation } = body;
  const text = typeof answer === 'string' ? answer : null;
  return {
    type,
    stem,
    options,
    rightLetters: type === 'essay' ? null : text,
    isTrue: typeof answer === 'boolean' ? answer : null,
    acceptedAnswers: Array.isArray(answer) ? answer : null,
    referenceAnswer: type === 'essay' ? text : null,
    explanation,
  };
}

export function bodyOf(row: BodyColumns): VersionBody {
  const { type, stem, options, explanation } = row;
  const answer = row.rightLetters ?? row.isTrue ?? row.acceptedAnswers ?? row.referenceAnswer;
  return { type, stem, options, answer, explanation };
}

function versionOf(row: VersionRow): QuestionVersion {
  const { id, questionId, number, asksAnew, createdAt } = row;
  return { id, questionId, number, asksAnew, createdAt, ...bodyOf(row) };
}

/** A version never changes, and a hall of candidates all need the same ones. Sized in characters. */
const known = new LRUCache<string, QuestionVersion>({
  maxSize: 16_000_000,
  sizeCalculation: (version) => JSON.stringify(version).length,
});

/** By their ids, in one query at most. The caller must guard their keys, and not alter them. */
export async function readVersions(ids: string[]): Promise<Map<string, QuestionVersion>> {
  const keyOf = (id: string): string => `${currentSchool().id} ${id}`;
  const versions = new Map<string, QuestionVersion>();
  for (const id of ids) {
    const version = known.get(keyOf(id));
    if (version) versions.set(id, version);
  }
  const missing = ids.filter((id) => !versions.has(id));
  if (missing.length === 0) return versions;

  const rows = await db()
    .select()
    .from(questionVersions)
    .where(inArray(questionVersions.id, missing));
  for (const version of rows.map(versionOf)) {
    known.set(keyOf(version.id), version);
    versions.set(version.id, version);
  }
  return versions;
}

/** Every version of these questions, oldest first. The caller must guard their keys. */
export async function readHistories(questionIds: string[]): Promise<QuestionVersion[]> {
  const rows = await db()
    .select()
    .from(questionVersions)
    .where(inArray(questionVersions.questionId, questionIds))
    .orderBy(questionVersions.number);
  return rows.map(versionOf);
}

export async function listVersions(
  questionId: string,
  paging: PageRequest,
): Promise<Page<QuestionVersionRow>> {
  const { items, total } = await selectPage(
    db()
      .select({
        version: questionVersions,
        position: questions.position,
        currentVersionId: questions.currentVersionId,
        state: questions.state,
      })
      .from(questionVersions)
      .innerJoin(questions, eq(questions.id, questionVersions.questionId))
      .where(or(eq(questions.id, questionId), eq(questions.groupId, questionId)))
      .orderBy(desc(questionVersions.id))
      .$dynamic(),
    paging,
  );
  const rows = items.map(({ version, position, currentVersionId, state }) => {
    const isChild = version.questionId !== questionId;
    return {
      ...versionOf(version),
      childNumber: isChild ? position + 1 : null,
      isCurrent: version.id === currentVersionId && (!isChild || state === 'active'),
      createdAt: version.createdAt.toISOString(),
    };
  });
  return { items: rows, total };
}

import { eq, inArray, sql } from 'drizzle-orm';
import { ATTEMPT_LIMITS } from '@contract/attempts';
import type { PaperSection } from '@contract/papers-staff';
import type { QuestionType } from '@contract/question-content';
import { sumMarks } from '@server/modules/attempts';
import { questions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { prepared } from '@server/runtime/database/prepared';
import { badRequest } from '@server/runtime/errors';
import { runsOf } from './runs';
import { paperQuestions, papers } from './tables';

export interface PaperItem {
  questionId: string;
  groupId: string | null;
  type: QuestionType;
  section: string;
  marks: number;
}

/** What stays together when a paper is shuffled or rearranged: a group, or a lone question. */
export const entryIdOf = (item: Pick<PaperItem, 'groupId' | 'questionId'>): string =>
  item.groupId ?? item.questionId;

const selectItems = prepared((orm) =>
  orm
    .select({
      questionId: paperQuestions.questionId,
      groupId: questions.groupId,
      type: questions.type,
      section: paperQuestions.section,
      marks: paperQuestions.marks,
    })
    .from(paperQuestions)
    .innerJoin(questions, eq(questions.id, paperQuestions.questionId))
    .where(eq(paperQuestions.paperId, sql.placeholder('paperId')))
    .orderBy(paperQuestions.position),
);

/** In the paper's own order. */
export function readPaperItems(paperId: string): Promise<PaperItem[]> {
  return selectItems().execute({ paperId });
}

export function toSections(items: PaperItem[]): { name: string; items: PaperItem[] }[] {
  return runsOf(items, ({ section }) => section).map((run) => ({
    name: run[0].section,
    items: run,
  }));
}

const hasRepeats = (values: string[]): boolean => new Set(values).size < values.length;

function assertSectionsSound(sections: PaperSection[]): void {
  const empty = sections.find(({ items }) => items.length === 0);
  if (empty) throw badRequest(`“${empty.name}”里还没有题目，请添加题目或删除这个大题`);
  if (hasRepeats(sections.map(({ name }) => name))) throw badRequest('大题的名称不能重复');
}

async function assertQuestionsSound(
  items: Pick<PaperItem, 'questionId' | 'section'>[],
): Promise<void> {
  const ids = items.map(({ questionId }) => questionId);
  if (ids.length > ATTEMPT_LIMITS.items) {
    throw badRequest(`一份试卷最多 ${ATTEMPT_LIMITS.items} 道题，现在有 ${ids.length} 道`);
  }
  if (hasRepeats(ids)) throw badRequest('同一道题在试卷里只能出现一次');

  const rows = await db()
    .select()
    .from(questions)
    .where(inArray(questions.id, ids))
    .for('key share');
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  const placed = items.map(({ questionId, section }, index) => {
    const row = rowOf.get(questionId);
    if (!row || row.state === 'hidden' || row.type === 'group') {
      throw badRequest(`第 ${index + 1} 题不存在或已被删除，请把它移出试卷`);
    }
    return { section, entryId: entryIdOf({ questionId, groupId: row.groupId }) };
  });
  const runs = runsOf(placed, ({ section, entryId }) => section + entryId);
  if (hasRepeats(runs.map(([{ entryId }]) => entryId))) {
    throw badRequest('同一道材料题的小题要排在一起');
  }
}

export async function replaceItems(paperId: string, sections: PaperSection[]): Promise<void> {
  assertSectionsSound(sections);
  const rows = sections
    .flatMap(({ name, items }) => items.map((item) => ({ ...item, section: name })))
    .map((item, position) => ({ ...item, paperId, position }));
  await assertQuestionsSound(rows);

  await db().delete(paperQuestions).where(eq(paperQuestions.paperId, paperId));
  if (rows.length > 0) await db().insert(paperQuestions).values(rows);
  await db()
    .update(papers)
    .set({ questionCount: rows.length, fullMarks: sumMarks(rows.map(({ marks }) => marks)) })
    .where(eq(papers.id, paperId));
}

import { and, desc, eq, inArray, or, sql } from 'drizzle-orm';
import type { Page } from '@contract/common';
import {
  MAX_WORD_LENGTH,
  MAX_WORDS_AT_ONCE,
  type NewWords,
  type WordAction,
  type WordQuery,
} from '@contract/moderation';
import { db } from '@server/runtime/context';
import { containsText, foundRow, lockName, selectPage } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import type { Finding } from './findings';
import { fold, readingsOf } from './matching';
import { moderationWords as words } from './tables';

/** Every check reads the whole list. */
const MAX_LIST_SIZE = 20_000;
const WORDS_IN_CAUSE = 5;

type Word = typeof words.$inferSelect;

const quoted = (found: Word[]): string =>
  found
    .slice(0, WORDS_IN_CAUSE)
    .map(({ word }) => `“${word}”`)
    .join('、');

export async function checkWords(text: string): Promise<Finding[]> {
  const readings = [...new Set(readingsOf(text))];
  const found = await db()
    .select()
    .from(words)
    .where(or(...readings.map((reading) => sql`strpos(${reading}, ${words.folded}) > 0`)))
    .orderBy(words.id);
  const banned = found.filter(({ action }) => action === 'reject');
  if (banned.length > 0) return [{ type: 'reject', cause: `含有不允许发布的词${quoted(banned)}` }];
  return found.length > 0 ? [{ type: 'review', cause: `含有敏感词${quoted(found)}` }] : [];
}

/** Each word by its folded form. Of two spellings of one word, the first is kept. */
function parseLines(lines: string): Map<string, string> {
  const parsed = new Map<string, string>();
  for (const [index, line] of lines.split(/\r\n?|\n/).entries()) {
    const word = line.trim();
    if (word === '') continue;
    if (word.length > MAX_WORD_LENGTH) {
      throw invalidField(
        'lines',
        `第 ${index + 1} 行超过了 ${MAX_WORD_LENGTH} 个字，请每行写一个词`,
      );
    }
    const folded = fold(word);
    if (folded === '') {
      throw invalidField('lines', `第 ${index + 1} 行只有标点或符号，匹配时它们会被忽略`);
    }
    if (!parsed.has(folded)) parsed.set(folded, word);
  }
  if (parsed.size > MAX_WORDS_AT_ONCE) {
    throw invalidField('lines', `一次最多添加 ${MAX_WORDS_AT_ONCE} 个词`);
  }
  return parsed;
}

export async function addWords({
  lines,
  action,
}: NewWords): Promise<{ saved: Word[]; addedCount: number }> {
  const rows = [...parseLines(lines)].map(([folded, word]) => ({ folded, word, action }));
  await lockName('moderation-words');
  const sizeBefore = await db().$count(words);
  const saved = await db()
    .insert(words)
    .values(rows)
    .onConflictDoUpdate({ target: [words.schoolId, words.folded], set: { action } })
    .returning();
  const size = await db().$count(words);
  if (size > MAX_LIST_SIZE) throw conflict(`词库最多 ${MAX_LIST_SIZE} 个词，请先删除不用的`);
  return { saved, addedCount: size - sizeBefore };
}

export function listWords({ action, keyword, ...page }: WordQuery): Promise<Page<Word>> {
  const matches = and(
    action && eq(words.action, action),
    keyword ? containsText(words.folded, fold(keyword) || keyword) : undefined,
  );
  return selectPage(
    db().select().from(words).where(matches).orderBy(desc(words.id)).$dynamic(),
    page,
  );
}

/** Returns the word as it was. */
export async function setWordAction(id: string, action: WordAction): Promise<Word> {
  const rows = await db().select().from(words).where(eq(words.id, id)).for('update');
  const before = foundRow(rows, '这个词已被删除');
  await db().update(words).set({ action }).where(eq(words.id, id));
  return before;
}

export function deleteWords(ids: string[]): Promise<Word[]> {
  return db().delete(words).where(inArray(words.id, ids)).returning();
}

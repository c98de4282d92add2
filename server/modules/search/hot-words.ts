import { db } from '@server/runtime/context';
import { hotWords } from './tables';

export async function listHotWords(): Promise<string[]> {
  const rows = await db().select().from(hotWords).orderBy(hotWords.position);
  return rows.map((row) => row.word);
}

export async function setHotWords(words: string[]): Promise<void> {
  await db().delete(hotWords);
  const rows = [...new Set(words)].map((word, position) => ({ word, position }));
  if (rows.length > 0) await db().insert(hotWords).values(rows);
}

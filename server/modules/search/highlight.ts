import type { TextRun } from '@contract/search';
import { charactersOf, fold, foldCharacter } from '@server/runtime/search-text';

const EXCERPT_LENGTH = 60;
/** Short enough for the first match to stay in view on a narrow phone. */
const EXCERPT_LEAD = 8;

const ELLIPSIS: TextRun = { text: '…', isMatch: false };

/** One run for each character of the text. */
function markCharacters(text: string, words: string[]): TextRun[] {
  const runs = charactersOf(text).map((character) => ({ text: character, isMatch: false }));
  // One character may fold into several, as ㎏ does into kg.
  const runAt = runs.flatMap((run) => Array<TextRun>(foldCharacter(run.text).length).fill(run));
  const folded = fold(text);
  for (const word of words) {
    for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
      for (const run of runAt.slice(at, at + word.length)) run.isMatch = true;
    }
  }
  return runs;
}

function joinRuns(runs: TextRun[]): TextRun[] {
  const joined: TextRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.isMatch === run.isMatch) last.text += run.text;
    else joined.push({ ...run });
  }
  return joined;
}

export function highlight(text: string, words: string[]): TextRun[] {
  return joinRuns(markCharacters(text, words));
}

/** The part of a record that best shows why it was found, or else its opening. */
export function excerpt(passages: string[], words: string[]): TextRun[] {
  const written = passages.filter((passage) => passage !== '');
  const wordCounts = written
    .map(fold)
    .map((passage) => words.filter((word) => passage.includes(word)).length);
  const runs = markCharacters(written[wordCounts.indexOf(Math.max(...wordCounts))] ?? '', words);

  const firstMatch = runs.findIndex((run) => run.isMatch);
  const start = firstMatch > 2 * EXCERPT_LEAD ? firstMatch - EXCERPT_LEAD : 0;
  const end = start + EXCERPT_LENGTH;
  return joinRuns([
    ...(start > 0 ? [ELLIPSIS] : []),
    ...runs.slice(start, end),
    ...(end < runs.length ? [ELLIPSIS] : []),
  ]);
}

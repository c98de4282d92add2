import type { AttemptKind, Started } from '@contract/attempts';
import { shuffled, startAttempt } from '@server/modules/attempts';
import { MINUTE_MS } from '@server/runtime/time';
import { entryIdOf, readPaperItems, toSections, type PaperItem } from './items';
import { holdPaper, type Paper } from './records';
import { runsOf } from './runs';
import { deadlineOf, keysAtOf } from './schedule';

/** How something else, such as a competition's round, sits a paper in its own way. */
export interface SittingOverrides extends Partial<
  Pick<Paper, 'title' | 'durationMinutes' | 'endsAt' | 'keyRule' | 'keysAt'>
> {
  kind?: AttemptKind;
  sourceId?: string;
}

function shuffleWithinSections(items: PaperItem[]): PaperItem[] {
  return toSections(items).flatMap((section) => shuffled(runsOf(section.items, entryIdOf)).flat());
}

/**
 * Starts a fresh attempt, which ends after the duration or at `endsAt`, whichever comes first. The
 * caller has checked that the person may sit it now, and has called `claimOpenAttempt`.
 */
export async function startPaperAttempt(
  userId: string,
  paper: Paper,
  { kind = 'paper', sourceId = paper.id, ...overrides }: SittingOverrides = {},
): Promise<Started> {
  const [, items] = await Promise.all([holdPaper(paper.id), readPaperItems(paper.id)]);
  const rules = { ...paper, ...overrides };
  const deadlineAt = deadlineOf(rules);
  return startAttempt({
    userId,
    kind,
    sourceId,
    paperId: paper.id,
    subjectId: paper.subjectId,
    title: rules.title,
    items: paper.shufflesQuestions ? shuffleWithinSections(items) : items,
    keyRule: rules.keyRule,
    keysAt: keysAtOf(rules) ?? overrides.keysAt ?? undefined,
    scoring: paper,
    essayMarker: paper.essayMarker,
    timing: deadlineAt ? { deadlineAt, graceMs: paper.graceMinutes * MINUTE_MS } : undefined,
    shufflesOptions: paper.shufflesOptions,
  });
}

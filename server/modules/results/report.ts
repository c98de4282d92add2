import type { ProductCard } from '@contract/products';
import type { AttemptReport, PaperStanding } from '@contract/results';
import { standingOf, type Attempt } from '@server/modules/attempts';
import { readPaper, type Paper } from '@server/modules/papers';
import { listProductCards } from '@server/modules/products';
import { now } from '@server/runtime/context';
import { breakDownByPart, breakDownByPoint, readSeenItems, type SeenItem } from './breakdown';
import { readDistribution } from './distribution';
import { paperScope, readPlacing } from './ranking';
import { summarise } from './summary';

const RECOMMENDED_COURSES = 3;

/** Null for practice, and for a competition's round, which has its own rules and ranking. */
export async function paperOf({ kind, paperId }: Attempt): Promise<Paper | null> {
  return kind === 'paper' && paperId ? readPaper(paperId) : null;
}

export async function readPaperStanding(
  paper: Paper,
  userId: string,
): Promise<PaperStanding | null> {
  if (!paper.showsRanking) return null;
  const scope = paperScope(paper.id);
  return {
    mine: await readPlacing(scope, userId),
    distribution: await readDistribution(scope, paper.fullMarks),
  };
}

async function recommendCourses({ subjectId, userId }: Attempt): Promise<ProductCard[]> {
  if (!subjectId) return [];
  const page = { PageIndex: 1, PageSize: RECOMMENDED_COURSES };
  const cards = await listProductCards(
    { type: 'course', subjectId, sort: 'default', ...page },
    userId,
  );
  return cards.items;
}

function countEssays({ essayMarker }: Attempt, items: SeenItem[]): AttemptReport['essays'] {
  const written = items.filter(({ isWritten }) => isWritten);
  const pending = written.filter(({ outcome }) => outcome === 'pending');
  return {
    count: written.length,
    pendingCount: pending.length,
    marker: essayMarker,
    canMarkMyself: essayMarker === 'self' && pending.some(({ hasKey }) => hasKey),
  };
}

function comingKeysAt({ keyRule, keysAt }: Attempt): string | null {
  return keyRule !== 'never' && keysAt && keysAt > now() ? keysAt.toISOString() : null;
}

/** For the attempt's owner. One that is not handed in has no questions to report on. */
export async function readReport(attempt: Attempt): Promise<AttemptReport> {
  // A whole hall opens this within a minute, so statements that can travel together do.
  const [items, paper, courses] = await Promise.all([
    attempt.state === 'open' ? [] : readSeenItems(attempt),
    paperOf(attempt),
    recommendCourses(attempt),
  ]);
  const [ranking, points] = await Promise.all([
    paper && readPaperStanding(paper, attempt.userId),
    breakDownByPoint(items),
  ]);
  const hiddenCount = items.filter(({ hasKey }) => !hasKey).length;
  return {
    ...summarise(attempt, hiddenCount > 0),
    closesAt: standingOf(attempt).closesAt,
    keysAt: comingKeysAt(attempt),
    hiddenCount,
    passMarks: paper?.passMarks ?? null,
    essays: countEssays(attempt, items),
    ranking,
    items,
    parts: breakDownByPart(items),
    points,
    courses,
  };
}

import { and, desc, eq, exists, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type {
  Competition,
  CompetitionCard,
  CompetitionListQuery,
  WindowStatus,
} from '@contract/competitions';
import type { ProductCard } from '@contract/products';
import { productCards } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { countForCrowd } from '@server/runtime/crowds';
import { countEach, onlyRow, selectPage } from '@server/runtime/database/queries';
import { competitionSpans, isEntrantOfCompetition } from './overview';
import { hasSat, readCourseIds, readPublished, readStage, readStages } from './records';
import { REMINDER_LEAD_MINUTES } from './reminders';
import { competitions, entrants } from './tables';
import { statusOf, toWindow, type Span } from './windows';

const LISTED_ORDER: WindowStatus[] = ['open', 'upcoming', 'ended'];

function hasJoined(viewerId: string | null): SQL<boolean> {
  if (!viewerId) return sql`false`;
  const isMine = and(isEntrantOfCompetition, eq(entrants.userId, viewerId));
  return exists(db().select().from(entrants).where(isMine)).mapWith(Boolean);
}

export async function listCompetitions(
  viewerId: string | null,
  query: CompetitionListQuery & { id?: string },
): Promise<Page<CompetitionCard>> {
  const spans = competitionSpans();
  const time = now().toISOString();
  const indexInOrder = sql`case
    when ${spans.endsAt} <= ${time} then 2 when ${spans.startsAt} > ${time} then 1 else 0 end`;
  const listed = db()
    .select({
      id: competitions.id,
      title: competitions.title,
      summary: competitions.summary,
      startsAt: spans.startsAt,
      endsAt: spans.endsAt,
      roundCount: spans.roundCount,
      isJoined: hasJoined(viewerId),
    })
    .from(competitions)
    .innerJoin(spans, eq(spans.competitionId, competitions.id))
    .where(
      and(
        eq(competitions.state, 'published'),
        query.id ? eq(competitions.id, query.id) : undefined,
        query.status && eq(indexInOrder, LISTED_ORDER.indexOf(query.status)),
      ),
    )
    .orderBy(
      indexInOrder,
      sql`case when ${spans.endsAt} > ${time} then ${spans.startsAt} end`,
      desc(spans.endsAt),
      competitions.id,
    );
  const { items, total } = await selectPage(listed.$dynamic(), query);
  const entrantCountOf = await countForCrowd('entrants', items, (ids) =>
    countEach(entrants.competitionId, ids),
  );
  return {
    items: items.map((row) => ({ ...row, ...toWindow(row), entrantCount: entrantCountOf(row.id) })),
    total,
  };
}

function statusOfAll(spans: Span[]): WindowStatus {
  const statuses = spans.map(statusOf);
  const [first = 'upcoming'] = statuses;
  return statuses.every((status) => status === first) ? first : 'open';
}

const ONE_ROW: PageRequest = { PageIndex: 1, PageSize: 1 };

export async function readDetails(viewerId: string | null, id: string): Promise<Competition> {
  const { html } = await readPublished(id);
  const card = onlyRow((await listCompetitions(viewerId, { id, ...ONE_ROW })).items);
  const stages = (await readStages(id)).filter(({ rounds }) => rounds.length > 0);
  const allRounds = stages.flatMap(({ rounds }) => rounds);
  return {
    ...card,
    html,
    stages: stages.map((stage) => ({ ...stage, status: statusOfAll(stage.rounds) })),
    reminderLeadMinutes: REMINDER_LEAD_MINUTES,
    canQuit: viewerId !== null && card.isJoined && !(await hasSat(viewerId, allRounds)),
  };
}

export async function listStageCourses(
  viewerId: string | null,
  stageId: string,
): Promise<ProductCard[]> {
  await readPublished((await readStage(stageId)).competitionId);
  return productCards(await readCourseIds(stageId), viewerId);
}

import { and, arrayContains, arrayOverlaps, eq, or, sql, type SQL } from 'drizzle-orm';
import gcoord from 'gcoord';
import type { ExamSite, Origin, SiteFilter } from '@contract/exam-sites';
import type { Point } from '@contract/places';
import { findCampaigns } from '@server/modules/campaigns';
import { examinations, isOfferedFor } from '@server/modules/examinations';
import { db } from '@server/runtime/context';
import { containsText } from '@server/runtime/database/queries';
import { metresBetween, pointOf } from '@server/runtime/geography';
import { collectedSites, sites } from './tables';

/** In GCJ-02, as sites are stored. */
function pointAt({ Lng, Lat, datum }: Origin): Point | null {
  if (Lng === undefined || Lat === undefined) return null;
  const given: [number, number] = [Lng, Lat];
  const [longitude, latitude] =
    datum === 'wgs84' ? gcoord.transform(given, gcoord.WGS84, gcoord.GCJ02) : given;
  return { longitude, latitude };
}

async function servesSubject(subjectId: string): Promise<SQL> {
  const exams = await findCampaigns(examinations, await isOfferedFor({ subjectId }));
  return exams.length > 0
    ? arrayOverlaps(
        sites.examIds,
        exams.map(({ id }) => id),
      )
    : sql`false`;
}

export async function matches({
  city,
  subjectId,
  examId,
  keyword,
}: SiteFilter): Promise<SQL | undefined> {
  return and(
    city ? eq(sites.city, city) : undefined,
    subjectId ? await servesSubject(subjectId) : undefined,
    examId ? arrayContains(sites.examIds, [examId]) : undefined,
    keyword
      ? or(containsText(sites.title, keyword), containsText(sites.address, keyword))
      : undefined,
  );
}

/** The nearest first, and last those without a point. */
export async function findSites(
  viewerId: string | null,
  origin: Origin,
  where: SQL | undefined,
): Promise<ExamSite[]> {
  const from = pointAt(origin);
  const collected = viewerId
    ? await db().select().from(collectedSites).where(eq(collectedSites.userId, viewerId))
    : [];
  const found = (await findCampaigns(sites, and(eq(sites.isOn, true), where))).map((site) => {
    const point = pointOf(site);
    return {
      ...site,
      point,
      distanceMetres: from && point && metresBetween(from, point),
      isCollected: collected.some(({ siteId }) => siteId === site.id),
    };
  });
  const farness = ({ distanceMetres }: ExamSite): number =>
    distanceMetres ?? Number.MAX_SAFE_INTEGER;
  return found.sort((one, other) => farness(one) - farness(other));
}

import { and, count, eq, sql, type SQL } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { lockName, onlyRow } from '@server/runtime/database/queries';
import { schoolDay } from '@server/runtime/time';
import { codeSets, showings, type StoredCodeSet } from './tables';

type ShownByImage = Partial<Record<string, number>>;

/** A subquery for a row of `codeSets`: how many people each of its codes was shown to. */
export function shownByImage(): SQL<ShownByImage> {
  const counts = db()
    .select({ imageId: showings.imageId, shown: count().as('shown') })
    .from(showings)
    .where(eq(showings.setId, codeSets.id))
    .groupBy(showings.imageId);
  return sql`(select coalesce(json_object_agg(image_id, shown), '{}') from ${counts} as counts)`;
}

/** The codes that have not lapsed, in order, each with how many more people it may be shown to. */
export function liveCodesOf(
  set: StoredCodeSet & { shownByImage: ShownByImage },
): { imageId: string; placesLeft: number }[] {
  return set.codes
    .filter(({ lastDay }) => !lastDay || lastDay >= schoolDay())
    .map(({ imageId, limit }) => ({
      imageId,
      placesLeft: Math.max(0, limit - (set.shownByImage[imageId] ?? 0)),
    }));
}

export async function chooseCode(set: StoredCodeSet, visitorId: string): Promise<string | null> {
  await lockName(`group-codes:${set.id}`);
  const counted = await db()
    .select({ shownByImage: shownByImage() })
    .from(codeSets)
    .where(eq(codeSets.id, set.id));
  const codes = liveCodesOf({ ...set, ...onlyRow(counted) });
  const [earlier] = await db()
    .select()
    .from(showings)
    .where(and(eq(showings.setId, set.id), eq(showings.visitorId, visitorId)));
  if (earlier && codes.some(({ imageId }) => imageId === earlier.imageId)) return earlier.imageId;

  const imageId = codes.find(({ placesLeft }) => placesLeft > 0)?.imageId;
  if (!imageId) return null;
  await db()
    .insert(showings)
    .values({ setId: set.id, visitorId, imageId })
    .onConflictDoUpdate({
      target: [showings.schoolId, showings.setId, showings.visitorId],
      set: { imageId },
    });
  return imageId;
}

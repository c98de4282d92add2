import { and, count, eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { schoolDay } from '@server/runtime/time';
import { showings, type StoredCodeSet } from './tables';

/** The codes that have not lapsed, in order, each with how many more people it may be shown to. */
export async function listLiveCodes(
  set: StoredCodeSet,
): Promise<{ imageId: string; placesLeft: number }[]> {
  const counts = await db()
    .select({ imageId: showings.imageId, shown: count() })
    .from(showings)
    .where(eq(showings.setId, set.id))
    .groupBy(showings.imageId);
  return set.codes
    .filter(({ lastDay }) => !lastDay || lastDay >= schoolDay())
    .map(({ imageId, limit }) => {
      const shown = counts.find((row) => row.imageId === imageId)?.shown ?? 0;
      return { imageId, placesLeft: Math.max(0, limit - shown) };
    });
}

export async function chooseCode(set: StoredCodeSet, visitorId: string): Promise<string | null> {
  await lockName(`group-codes:${set.id}`);
  const codes = await listLiveCodes(set);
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

import { eq, type SQL, type SQLWrapper } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { callerId, type Caller } from '@server/runtime/tokens';
import { viewers } from './tables';

/** For a count that is shown to people: each counts once, and for good. */
export async function noteViewer(objectId: string, caller: Caller): Promise<void> {
  await db()
    .insert(viewers)
    .values({ objectId, visitorId: callerId(caller) })
    .onConflictDoNothing();
}

export const countViewers = (objectId: string | SQLWrapper): SQL<number> & Promise<number> =>
  db().$count(viewers, eq(viewers.objectId, objectId));

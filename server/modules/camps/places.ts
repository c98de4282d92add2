import { and, eq, getTableColumns, inArray, type SQL } from 'drizzle-orm';
import { lockAccessTo, type AccessFollower } from '@server/modules/entitlements';
import { cancelReminders, scheduleReminder } from '@server/modules/notices';
import { readProduct } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { conflict, gone } from '@server/runtime/errors';
import { atSchoolTime, DAY_MS, schoolDay } from '@server/runtime/time';
import { campPlaces, campTerms, type StoredTerm } from './tables';

const REMINDER_TIME = '08:00';

export interface Place {
  term: StoredTerm;
  isTaken: boolean;
}

const isPlaceOf = (userId: string, campId: string): SQL | undefined =>
  and(eq(campPlaces.userId, userId), eq(campPlaces.campId, campId));

export const reminderKey = (termId: string): string => `camp-term:${termId}`;
export const openingOf = ({ startDay }: StoredTerm): Date => atSchoolTime(startDay, REMINDER_TIME);
export const isOpen = ({ joinUntil }: StoredTerm): boolean => joinUntil >= schoolDay();

/** The earliest first. */
export function listTerms(campId: string): Promise<StoredTerm[]> {
  return db()
    .select()
    .from(campTerms)
    .where(eq(campTerms.campId, campId))
    .orderBy(campTerms.startDay, campTerms.id);
}

export async function findPlace(userId: string, campId: string): Promise<Place | undefined> {
  const [place] = await db()
    .select({ term: campTerms, isTaken: campPlaces.isTaken })
    .from(campPlaces)
    .innerJoin(campTerms, eq(campTerms.id, campPlaces.termId))
    .where(isPlaceOf(userId, campId));
  return place;
}

export function listTakenTerms(userId: string, campIds: string[]): Promise<StoredTerm[]> {
  return db()
    .select(getTableColumns(campTerms))
    .from(campPlaces)
    .innerJoin(campTerms, eq(campTerms.id, campPlaces.termId))
    .where(
      and(
        eq(campPlaces.userId, userId),
        inArray(campPlaces.campId, campIds),
        eq(campPlaces.isTaken, true),
      ),
    );
}

export async function setPlace(userId: string, { term, isTaken }: Place): Promise<void> {
  const { campId, id: termId } = term;
  const before = await findPlace(userId, campId);
  if (before) await cancelReminders(reminderKey(before.term.id), userId);
  await db()
    .insert(campPlaces)
    .values({ campId, userId, termId, isTaken })
    .onConflictDoUpdate({
      target: [campPlaces.schoolId, campPlaces.campId, campPlaces.userId],
      set: { termId, isTaken },
    });
  if (!isTaken || openingOf(term) <= now()) return;

  const { title } = await readProduct(campId);
  await scheduleReminder({
    key: reminderKey(termId),
    dueAt: openingOf(term),
    usefulForMs: DAY_MS,
    userId,
    pushId: '212-6',
    params: { id: campId },
    text: { title: '今天开营', content: `“${title}”第一天的任务已经解锁。` },
  });
}

export async function chooseTerm(userId: string, campId: string, termId: string): Promise<void> {
  await lockAccessTo(campId);
  if ((await findPlace(userId, campId))?.isTaken) throw conflict('你已经报名了，换期请联系老师');
  const term = (await listTerms(campId)).filter(isOpen).find(({ id }) => id === termId);
  if (!term) throw gone('这一期已经截止报名，请选择别的一期');
  await setPlace(userId, { term, isTaken: false });
}

/** Everyone who gains a camp, by whatever way, gets a term: the chosen one while it is still open. */
export const followEnrolment: AccessFollower = async ({ userId, productId }, access) => {
  const terms = await listTerms(productId);
  const latest = terms.at(-1);
  if (!latest) return;
  const place = await findPlace(userId, productId);
  if (access.state === 'none') {
    if (place) await setPlace(userId, { ...place, isTaken: false });
  } else if (!place?.isTaken) {
    const term = place && isOpen(place.term) ? place.term : (terms.find(isOpen) ?? latest);
    await setPlace(userId, { term, isTaken: true });
  }
};

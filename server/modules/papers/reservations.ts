import { now } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import type { Paper } from './records';

/** Gives the name of something that has yet to sit this paper in its own way, if there is any. */
export type ReservationFinder = (paperId: string) => Promise<string | undefined>;

const finders: ReservationFinder[] = [];

/** A module that sits papers itself says so here, which keeps learners from seeing them early. */
export function registerPaperReservation(finder: ReservationFinder): void {
  finders.push(finder);
}

async function findReservation(paperId: string): Promise<string | undefined> {
  for (const find of finders) {
    const name = await find(paperId);
    if (name) return name;
  }
  return undefined;
}

/** Whether an exam on this paper is still to come, by its own schedule or by a reservation. */
export async function isHeldForExam({ id, startsAt, endsAt }: Paper): Promise<boolean> {
  const heldUntil = endsAt ?? startsAt;
  if (heldUntil && heldUntil > now()) return true;
  return (await findReservation(id)) !== undefined;
}

/** For a paper that is, or is about to be, out of draft. */
export async function assertNotExposing({ id, isListed }: Paper): Promise<void> {
  const name = isListed && (await findReservation(id));
  if (name) throw invalidField('isListed', `${name}还要用这份试卷，结束之前不能让学员直接作答`);
}

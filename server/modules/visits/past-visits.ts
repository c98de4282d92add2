import { db } from '@server/runtime/context';
import { visits } from './tables';

export interface PastVisit {
  visitorId: string;
  isGuest: boolean;
  at: Date;
}

/** For the demo's history: launches of the phone site at its home page, in one statement. */
export async function recordPastVisits(past: PastVisit[]): Promise<void> {
  if (past.length === 0) return;
  const page = '/pages/index/index';
  const launch = { page, url: `/wxw${page}`, isFirstEntry: true, equipment: 99 };
  await db()
    .insert(visits)
    .values(
      past.map(({ at, ...who }) => ({ ...launch, ...who, platform: 'h5' as const, createdAt: at })),
    );
}

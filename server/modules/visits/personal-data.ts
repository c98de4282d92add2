import { eq } from 'drizzle-orm';
import { PLATFORM_NAMES } from '@contract/switches';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { inWords, personRows, type PersonalData } from '@server/runtime/personal-data';
import { viewers, visits } from './tables';

/** They still count as one visitor's, but no longer say whose or what was looked at. */
async function anonymiseVisits(userId: string): Promise<void> {
  await db()
    .update(visits)
    .set({ visitorId: newId(), url: '', objectId: null })
    .where(eq(visits.visitorId, userId));
}

export const personalData: PersonalData = {
  rows: [
    personRows(visits, 'visitorId', {
      label: '浏览记录',
      // Not the whole address, which may name the person who shared it.
      export: {
        时间: visits.createdAt,
        页面: visits.page,
        平台: inWords(visits.platform, PLATFORM_NAMES),
      },
      onClose: anonymiseVisits,
      onMerge: 'move',
    }),
    personRows(viewers, 'visitorId', { export: false, onClose: 'delete', onMerge: 'delete' }),
  ],
};

import { eq } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { personalDetails } from './tables';

type Details = Pick<typeof personalDetails.$inferSelect, 'birthday' | 'signature'>;

export async function readDetails(userId: string): Promise<Details> {
  const [row] = await db().select().from(personalDetails).where(eq(personalDetails.userId, userId));
  return row ?? { birthday: null, signature: '' };
}

export async function saveDetails(userId: string, changes: Partial<Details>): Promise<void> {
  await db()
    .insert(personalDetails)
    .values({ userId, ...changes })
    .onConflictDoUpdate({
      target: [personalDetails.schoolId, personalDetails.userId],
      set: changes,
    });
}

import { and, eq, isNull, not, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { firstRunStepSchema, type Checklist, type FirstRunStep } from '@contract/first-run';
import { accounts } from '@server/modules/accounts';
import { areAgreementsReviewed } from '@server/modules/agreements';
import { lessons } from '@server/modules/courses';
import { hasStaffPublishedHome } from '@server/modules/decoration';
import { products } from '@server/modules/products';
import { isProviderSetUp } from '@server/modules/provider-settings';
import { readSchoolSettings } from '@server/modules/schools';
import { isOnStaff } from '@server/modules/staff';
import { subjects } from '@server/modules/subjects';
import { currentSchool, db } from '@server/runtime/context';
import { checklistDismissals } from './tables';

async function hasRow(table: PgTable, condition?: SQL): Promise<boolean> {
  const rows = await db()
    .select({ found: sql`1` })
    .from(table)
    .where(condition)
    .limit(1);
  return rows.length > 0;
}

/** Asked afresh each time, so a step is ticked however it was done, and unticked when undone. */
const QUESTIONS: Record<FirstRunStep, () => Promise<boolean>> = {
  async 'school-details'() {
    const { logoId, servicePhone } = await readSchoolSettings();
    return logoId !== null && servicePhone !== '';
  },
  // The demo has its sandbox, and may not set a provider.
  sms: async () => currentSchool().isDemo || isProviderSetUp('aliyun-sms'),
  agreements: areAgreementsReviewed,
  subject: () => hasRow(subjects),
  lesson: () => hasRow(lessons, isNull(lessons.removedAt)),
  'published-course': () =>
    hasRow(products, and(eq(products.type, 'course'), eq(products.state, 'published'))),
  'home-page': hasStaffPublishedHome,
  learner: () => hasRow(accounts, not(isOnStaff())),
};

export async function readChecklist(userId: string): Promise<Checklist> {
  const steps: Checklist['steps'] = [];
  for (const step of firstRunStepSchema.options) {
    steps.push({ step, isDone: await QUESTIONS[step]() });
  }
  const isDismissed = await hasRow(checklistDismissals, eq(checklistDismissals.userId, userId));
  return { steps, isDismissed };
}

export async function setDismissed(userId: string, isDismissed: boolean): Promise<void> {
  if (isDismissed) await db().insert(checklistDismissals).values({ userId }).onConflictDoNothing();
  else await db().delete(checklistDismissals).where(eq(checklistDismissals.userId, userId));
}

import { isNotNull } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { findFirstOffering } from '@server/modules/offerings';
import { orders } from '@server/modules/orders';
import { asOfDaysAgo } from '@server/modules/sandbox';
import { db, transaction } from '@server/runtime/context';
import { bindCustomer } from './customers';
import { recordCommissions } from './earning';
import { decide, join } from './joining';
import { readProgramme, saveProgramme } from './programme';

const DAYS_AGO = 60;
const TERMS = '（演示）请如实介绍课程，不承诺考试结果。';

async function recruit(): Promise<void> {
  await saveProgramme({ ...(await readProgramme()), isOn: true, needsReview: true });
  const { id: userId } = await demoAccount(DEMO_PHONES.promoter);
  await join(userId, { realName: '演示推广员', intro: '（演示）在本校学过，想推荐给同事。' });
  await decide(userId, { state: 'approved', reason: '' });
  // Those who come later meet a condition, which the tour shows.
  await saveProgramme({
    ...(await readProgramme()),
    condition: 'product',
    productIds: [(await findFirstOffering('series')).id],
    bindDays: 365,
    invitationPercent: 2,
    terms: `<p>${TERMS}</p>`,
  });

  for (const { id } of await demoClassmates()) await bindCustomer(id, userId);
}

export async function seedDemo(): Promise<void> {
  await asOfDaysAgo(DAYS_AGO, () => transaction(recruit));
  await transaction(async () => {
    for (const { id } of await db().select().from(orders).where(isNotNull(orders.paidAt))) {
      await recordCommissions(id);
    }
  });
}

export async function tour(): Promise<TourStop[]> {
  const stop = (
    page: string,
    expect: string,
    account: string | null = DEMO_PHONES.promoter,
  ): TourStop => ({
    route: `/pages-my/extension-product/${page}`,
    query: '',
    account,
    expect,
  });
  return [
    stop('extension-product', '预计赚'),
    stop('accumulative-award', '预计'),
    stop('extension-invite-client', '演示学员'),
    stop('recruit-plan', TERMS, null),
    stop('extension-audit', '真实姓名', DEMO_PHONES.teacher),
    stop('condition-goods', (await findFirstOffering('series')).title, DEMO_PHONES.teacher),
  ];
}

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([
    { path: '/promoters', expect: '演示推广员' },
    { path: '/promoter-programme', expect: TERMS },
    { path: '/commissions', expect: '演示推广员' },
  ]);

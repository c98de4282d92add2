import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { findDemoCoupon } from '@server/modules/coupons';
import { demoFile } from '@server/modules/files';
import { lotteries } from '@server/modules/lotteries';
import { findFirstOffering } from '@server/modules/offerings';
import { transaction } from '@server/runtime/context';
import { addDays, atSchoolTime, schoolDay } from '@server/runtime/time';
import { reserve } from './fans';
import { DETAILS_PAGE, showEditing } from './hosting';
import { shows } from './tables';

const TITLE = '报考指导公开课（演示）';
const DAYS_APART = 12;

const eveningIn = (days: number): Record<'startsAt' | 'endsAt', string> => ({
  startsAt: atSchoolTime(addDays(schoolDay(), days), '20:00').toISOString(),
  endsAt: atSchoolTime(addDays(schoolDay(), days), '21:00').toISOString(),
});

export async function seedDemo(): Promise<void> {
  const [cover, replay] = [await demoFile('cover-live'), await demoFile('video-double-entry')];
  await transaction(async () => {
    const common = {
      coverId: cover.id,
      intro: '<p>（演示）讲清报考条件、各科难度和三个月的复习安排，最后留二十分钟答疑。</p>',
      streamUrl: '',
      productIds: [(await findFirstOffering('series')).id],
      couponIds: [(await findDemoCoupon('percent')).id],
      lotteryId: await demoIdOf(lotteries),
    };
    const id = await showEditing.add({
      ...demoCampaign(TITLE),
      ...common,
      ...eveningIn(DAYS_APART),
      replayId: null,
    });
    const past = { ...demoCampaign('一小时看懂借贷（演示）'), ...eveningIn(-DAYS_APART) };
    await showEditing.add({ ...past, ...common, replayId: replay.id });
    await reserve((await demoAccount(DEMO_PHONES.learner)).id, { id, isReserved: true });
  });
}

export async function tour(): Promise<TourStop[]> {
  const query = `marketingId=${await demoIdOf(shows)}`;
  const pageNamed = (name: string): string => `/pages-course/${name}/${name}`;
  const stop = { query: '', account: DEMO_PHONES.learner, expect: TITLE };
  return [
    { ...stop, route: pageNamed('pages-marketing-live-list'), account: null },
    { ...stop, route: DETAILS_PAGE, query, account: null },
    { ...stop, route: pageNamed('pages-marketing-live'), query, expect: '开播' },
    { ...stop, route: pageNamed('pages-marketing-live-myAppointment') },
  ];
}

export async function consoleTour(): Promise<ConsoleStop[]> {
  return [
    { path: '/marketing-lives', expect: TITLE },
    { path: `/marketing-lives/${await demoIdOf(shows)}`, expect: '科目专享折扣券' },
  ];
}

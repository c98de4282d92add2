import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoCompany } from '@server/modules/companies';
import { demoFile } from '@server/modules/files';
import { demoVacancyIds } from '@server/modules/vacancies';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { addDays, atSchoolTime, schoolDay } from '@server/runtime/time';
import { createFair } from './editing';
import { enterFair } from './entering';
import { selectFairs } from './reading';
import { fairs } from './tables';

const TITLE = '财会专场招聘会（演示）';
const DAYS_AHEAD = 20;

export async function seedDemo(): Promise<void> {
  const cover = await demoFile('cover-career-series');
  await transaction(async () => {
    const day = addDays(schoolDay(), DAYS_AHEAD);
    const { id } = await createFair({
      title: TITLE,
      coverId: cover.id,
      intro: '（演示）面向本校会计学员。报名后可以先在线上会场投递，现场凭入场码签到，直接面谈。',
      address: '海淀校区（演示）一层大厅',
      startsAt: atSchoolTime(day, '09:00').toISOString(),
      endsAt: atSchoolTime(day, '16:00').toISOString(),
      isPublished: true,
    });
    await enterFair((await demoCompany()).userId, {
      id,
      role: 'company',
      jobIds: await demoVacancyIds(),
    });
    await enterFair((await demoAccount(DEMO_PHONES.learner)).id, {
      id,
      role: 'seeker',
      jobIds: [],
    });
  });
}

const demoFairId = async (): Promise<string> =>
  onlyRow(await selectFairs(null, eq(fairs.title, TITLE))).id;

export async function tour(): Promise<TourStop[]> {
  const query = `id=${await demoFairId()}`;
  const stop = (page: string, account: string | null, expect = TITLE): TourStop => ({
    route: `/pages-jobFair/${page}/${page}`,
    query,
    account,
    expect,
  });
  return [
    stop('share-transit-pages', null),
    stop('identity-page', null),
    stop('entering-venue', DEMO_PHONES.company, '总账会计（演示）'),
    stop('successful-participation', DEMO_PHONES.learner),
    stop('recruitment-venue', DEMO_PHONES.learner, '总账会计（演示）'),
    { ...stop('view-more-list', null), query: '' },
  ];
}

export async function consoleTour(): Promise<ConsoleStop[]> {
  return [
    { path: '/job-fairs', expect: TITLE },
    { path: `/job-fairs/${await demoFairId()}`, expect: '演示学员' },
  ];
}

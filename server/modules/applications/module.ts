import { DEMO_PHONES, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoCompany } from '@server/modules/companies';
import { demoVacancyIds } from '@server/modules/vacancies';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { inWords, personRows } from '@server/runtime/personal-data';
import { apply } from './applying';
import { isReceivedBy, selectApplications } from './reading';
import { routes } from './routes';
import { applications } from './tables';

const STATE_WORDS = { sent: '已投递', seen: '已查看', invited: '邀请面试', declined: '不合适' };

const rows = [
  personRows(applications, 'userId', {
    label: '投递记录',
    export: {
      职位: applications.jobTitle,
      状态: inWords(applications.state, STATE_WORDS),
      时间: applications.createdAt,
    },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '以保留账号的为准' },
  }),
];

async function applyInDemo(): Promise<void> {
  const { id } = await demoAccount(DEMO_PHONES.learner);
  await apply(id, { jobId: onlyRow((await demoVacancyIds()).toReversed()) });
}

async function tour(): Promise<TourStop[]> {
  const received = await selectApplications(isReceivedBy((await demoCompany()).id)).limit(1);
  return received.map(({ id, applicant }) => ({
    route: '/pages-enterprise/talent-detail/talent-detail',
    query: `id=${id}`,
    account: DEMO_PHONES.company,
    expect: applicant.name,
  }));
}

export const applicationsModule: Module = {
  routes,
  personalData: { rows },
  seedDemo: () => transaction(applyInDemo),
  tour,
  consoleTour: () => Promise.resolve([{ path: '/placements', expect: '示例财税' }]),
};

import { and, eq } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoCompany } from '@server/modules/companies';
import { findDemoCourse } from '@server/modules/courses';
import { transaction } from '@server/runtime/context';
import { createVacancy, vetVacancy } from './offering';
import { setPreparation } from './preparation';
import { isOpen, selectOffers } from './reading';
import { vacancies } from './tables';

const COMMON = {
  city: '北京',
  address: '演示路 8 号',
  headcount: 2,
  education: 'college',
  experience: '',
  certificateType: 'accounting',
};

const JOBS = [
  {
    title: '出纳（演示）',
    position: '出纳',
    salaryMinYuan: 5000,
    salaryMaxYuan: 6500,
    description: '（演示）办理收付款，登记现金和银行日记账，整理原始凭证。\n要求细心，愿意学习。',
  },
  {
    title: '总账会计（演示）',
    position: '总账会计',
    salaryMinYuan: 9000,
    salaryMaxYuan: 12_000,
    experience: 'middle',
    description: '（演示）复核凭证，月末结账并编制报表，带两名新人。',
  },
  {
    title: '代理记账会计（演示）',
    position: '会计',
    salaryMinYuan: 6000,
    salaryMaxYuan: 8500,
    description:
      '（演示）负责二十家左右小微企业的记账和纳税申报。\n有初级会计证书即可，入职后有三个月带教。',
  },
];

const TITLE = '代理记账会计（演示）';

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const { userId } = await demoCompany();
    const courseIds = [
      (await findDemoCourse('accounting-practice')).id,
      (await findDemoCourse('economic-law')).id,
    ];
    for (const job of JOBS) {
      const { id, version } = await createVacancy(userId, { ...COMMON, ...job });
      await vetVacancy(id, { version });
      await setPreparation(job.position, courseIds);
    }
  });
}

export async function demoVacancyIds(): Promise<string[]> {
  const isDemo = eq(vacancies.companyId, (await demoCompany()).id);
  return (await selectOffers(and(isOpen(), isDemo))).map(({ vacancy }) => vacancy.id);
}

export async function tour(): Promise<TourStop[]> {
  const [id] = await demoVacancyIds();
  const stop = { query: '', account: null, expect: TITLE };
  const account = DEMO_PHONES.company;
  return [
    { ...stop, route: '/pages-post/post-recruit-list/post-recruit-list' },
    { ...stop, route: '/pages-post/post-detail/post-detail', query: `id=${id}` },
    { ...stop, account, route: '/pages-enterprise/post-posting-list/post-posting-list' },
    { account, route: '/pages-enterprise/edit-post/edit-post', query: `id=${id}`, expect: '大专' },
  ];
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([
    { path: '/vacancies', expect: TITLE },
    { path: '/position-courses', expect: '总账会计' },
  ]);
}

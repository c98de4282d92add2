import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { transaction } from '@server/runtime/context';
import { createResume, editResume } from './basics';
import { projectPart, qualificationPart, schoolingPart, skillPart, workPart } from './parts';
import { listEarnedAwards, readOwnResume } from './reading';

const EMPLOYER = '示例商贸（演示）';

async function writeResume(): Promise<void> {
  const { id: userId, name } = await demoAccount(DEMO_PHONES.learner);
  await createResume(userId, {
    name,
    sex: 0,
    birthday: '2001-06-18',
    phone: DEMO_PHONES.learner,
    city: '北京',
    education: 'college',
    experience: 'junior',
    isVisible: true,
    want: {
      position: '会计',
      industries: ['商务服务业'],
      city: '北京',
      salaryMinYuan: 6000,
      salaryMaxYuan: 8000,
    },
    referrerId: (await demoAccount(DEMO_PHONES.teacher)).id,
  });
  await editResume(userId, {
    strengths: '（演示）做过两年出纳，账实从未出过差错。正在系统学习总账和报税。',
    shownCertificateIds: (await listEarnedAwards(userId)).map(({ id }) => id),
  });
  const description = '（演示）负责收付款、登记日记账，每月与银行对账。';
  await workPart.add(userId, {
    company: EMPLOYER,
    title: '出纳',
    startMonth: '2022-07',
    endMonth: null,
    description,
  });
  await projectPart.add(userId, {
    name: '报销线上化（演示）',
    role: '流程整理',
    startMonth: '2023-03',
    endMonth: '2023-08',
    description: '（演示）整理了报销的审批步骤，并培训同事使用。',
  });
  const span = { startMonth: '2019-09', endMonth: '2022-06' };
  await schoolingPart.add(userId, {
    school: '示例职业学院（演示）',
    major: '大数据与会计',
    education: 'college',
    ...span,
  });
  await skillPart.add(userId, { name: 'Excel 数据透视表', level: 3 });
  await qualificationPart.add(userId, {
    type: 'accounting',
    name: '初级会计（演示）',
    obtainedMonth: '2023-09',
    photoId: null,
  });
}

export const seedDemo = (): Promise<void> => transaction(writeResume);

export async function tour(): Promise<TourStop[]> {
  const resume = await readOwnResume((await demoAccount(DEMO_PHONES.learner)).id);
  const stop = (page: string, expect: string, query = ''): TourStop => ({
    route: `/pages-resume/${page}/${page}`,
    account: DEMO_PHONES.learner,
    query,
    expect,
  });
  const first = (entries: { id: string }[] = []): string =>
    entries[0] ? `id=${entries[0].id}` : '';
  return [
    { ...stop('resume-filling', '最高学历'), account: DEMO_PHONES.promoter },
    stop('resume-detail', EMPLOYER),
    stop('resume-preview', EMPLOYER),
    stop('user-info', '大专'),
    stop('edit-info', '个人优势', 'type=strengths'),
    stop('conditions', '随时到岗'),
    stop('attachment-resumes', 'PDF 或 Word'),
    stop('expectations', '商务服务业', first(resume?.wants)),
    stop('experience-work', '2022.07', first(resume?.works)),
    stop('experience-project', '2023.08', first(resume?.projects)),
    stop('experience-education', '2019.09', first(resume?.schoolings)),
    stop('professional-skills', '熟练', first(resume?.skills)),
    stop('professional-certificate', '2023.09', first(resume?.qualifications)),
  ];
}

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([{ path: '/resume-referrals', expect: '演示讲师' }]);

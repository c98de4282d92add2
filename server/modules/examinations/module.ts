import { eq } from 'drizzle-orm';
import type { TourStop } from '@contract/demo';
import { demoCampaign, demoIdOf, findCampaigns } from '@server/modules/campaigns';
import { findFirstOffering } from '@server/modules/offerings';
import { listSubjects, registerSubjectUse } from '@server/modules/subjects';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { addDays, schoolDay } from '@server/runtime/time';
import { examEditing } from './editing';
import { followChangeJob } from './following';
import { routes } from './routes';
import { examinations, subscribers } from './tables';

const TITLE = '会计资格考试（演示日程）';

registerSubjectUse(async (subjectId) => ({
  unit: '场考试日程',
  names: (await findCampaigns(examinations, eq(examinations.subjectId, subjectId))).map(
    ({ title }) => title,
  ),
}));

async function seedExam(): Promise<void> {
  const inDays = (days: number): string => addDays(schoolDay(), days);
  await examEditing.add({
    ...demoCampaign(TITLE),
    subjectId: onlyRow(await listSubjects()).id,
    city: '',
    registerFrom: inDays(-5),
    registerTo: inDays(20),
    ticketOn: inDays(80),
    examOn: inDays(90),
    resultOn: null,
    registerUrl: 'https://example.com/',
    notes: '（演示）这些日期是虚构的，请以考试机构的公告为准。',
    articleIds: [(await findFirstOffering('article')).id],
  });
}

async function tour(): Promise<TourStop[]> {
  const stop = { query: `id=${await demoIdOf(examinations)}`, account: null, expect: TITLE };
  return [
    { ...stop, route: '/pages-activity/test-student-serve/examinee-signIn' },
    { ...stop, route: '/pages-campus/pages-exam-info/pages-exam-info' },
  ];
}

const rows = [
  personRows(subscribers, 'userId', {
    label: '订阅的考试',
    export: { 考试: lookUp(subscribers.examId, examinations, examinations.title) },
    onClose: 'delete',
    onMerge: 'move',
    onClash: { says: '只算一次' },
  }),
];

export const examinationsModule: Module = {
  routes,
  jobs: [followChangeJob],
  personalData: { rows },
  seedDemo: () => transaction(seedExam),
  tour,
  consoleTour: () => Promise.resolve([{ path: '/examinations', expect: TITLE }]),
};

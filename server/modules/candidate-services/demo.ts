import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type TourStop } from '@contract/demo';
import { OBJECT_TYPES } from '@contract/links';
import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { examinations } from '@server/modules/examinations';
import { demoFile } from '@server/modules/files';
import { createMaterial, materials } from '@server/modules/materials';
import { findFirstOffering } from '@server/modules/offerings';
import { listSubjects } from '@server/modules/subjects';
import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { SERVICE_PAGE, serviceEditing } from './editing';
import { candidateServices } from './tables';

export const TITLE = '会计考生服务站（演示）';
const HELPED = '高频分录速记（演示）';
const TWEET = '报名、考点、资料都在这里，一起上岸';

const LOCKED_MATERIALS = [
  { title: '考前自查清单（演示）', unlocking: 'claim' },
  { title: HELPED, unlocking: 'assist' },
] as const;

const pageJump = (objectId: string) => ({ objectType: OBJECT_TYPES.appPage, objectId });

export async function seedDemo(): Promise<void> {
  const [cover, handout] = [
    await demoFile('cover-service'),
    await demoFile('handout-accounting-entries'),
  ];
  await transaction(async () => {
    const { id: subjectId } = onlyRow(await listSubjects());
    const materialIds = [];
    for (const material of LOCKED_MATERIALS) {
      const draft = {
        ...material,
        subjectId,
        fileId: handout.id,
        description: '',
        isPublished: true,
      };
      materialIds.push(
        (await createMaterial({ ...draft, helpersNeeded: 2, allowsSharingInWechat: true })).id,
      );
    }
    await serviceEditing.add({
      ...demoCampaign(TITLE),
      subjectId,
      city: '',
      coverId: cover.id,
      intro: '（演示）从报名到查分，要用的都在这一页。',
      collectionIds: [(await findFirstOffering('collection')).id],
      productIds: [(await findFirstOffering('series')).id],
      materialIds,
      tools: [
        {
          label: '考试日程',
          jump: { objectType: OBJECT_TYPES.examination, objectId: await demoIdOf(examinations) },
        },
        { label: '查考点', jump: pageJump('/pages-activity/exam-room-list/exam-room-list') },
        { label: '每日一练', jump: pageJump('/pages-examine/do-exercise/daily-practice') },
      ],
      hotlines: [{ name: '报考咨询（演示）', phone: '010-00000000', hours: '工作日 9:00–18:00' }],
      tweets: [TWEET, '离考试不远了，这份清单你也看看'],
    });
  });
}

export async function tour(): Promise<TourStop[]> {
  const stop = { query: `id=${await demoIdOf(candidateServices)}`, account: null, expect: TITLE };
  const material = onlyRow(await db().select().from(materials).where(eq(materials.title, HELPED)));
  const account = DEMO_PHONES.learner;
  return [
    { ...stop, route: '/pages-activity/test-student-serve/test-student-serve', query: '' },
    { ...stop, route: SERVICE_PAGE, account },
    { ...stop, route: '/pages-activity/test-student-serve/learning-share', account, expect: TWEET },
    {
      ...stop,
      route: '/pages-activity/test-student-more/test-student-more',
      query: `${stop.query}&type=materials`,
      expect: HELPED,
    },
    {
      ...stop,
      route: '/pages-activity/file/list',
      query: `id=${material.id}`,
      expect: '请 2 位好友助力',
    },
  ];
}

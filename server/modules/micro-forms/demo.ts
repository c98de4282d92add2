import type { ConsoleStop, TourStop } from '@contract/demo';
import { OBJECT_TYPES } from '@contract/links';
import type { BlockKind, FormBlock } from '@contract/micro-forms';
import { guestFor } from '@server/modules/accounts';
import { demoCampaign, demoIdOf, readCampaign } from '@server/modules/campaigns';
import { demoQrCode } from '@server/modules/sharing';
import { transaction } from '@server/runtime/context';
import { formEditing, submitForm } from './forms';
import { forms } from './tables';

const TITLE = '备考情况登记（演示）';
const THANKS = '（演示）老师会在一个工作日内联系你。';

const block = (kind: BlockKind, label: string, more?: Partial<FormBlock>): FormBlock => ({
  key: `demo-${kind}`,
  kind,
  label,
  isRequired: false,
  options: [],
  imageId: null,
  jump: null,
  ...more,
});

export async function seedDemo(): Promise<void> {
  const contactImageId = await demoQrCode();
  await transaction(async () => {
    const id = await formEditing.add({
      ...demoCampaign(TITLE),
      blocks: [
        block('name', '怎么称呼你', { isRequired: true }),
        block('phone', '手机号', { isRequired: true }),
        block('choice', '会计基础', { options: ['零基础', '学过一些', '在职会计'] }),
        block('choices', '方便学习的时间', { options: ['早上', '午休', '晚上', '周末'] }),
        block('essay', '想问老师的问题'),
      ],
      thanks: THANKS,
      contactImageId,
      followUp: {
        objectType: OBJECT_TYPES.appPage,
        objectId: '/pages/select-course/select-course',
      },
    });
    const answers = {
      'demo-name': '演示访客',
      'demo-phone': '13800000099',
      'demo-choice': '零基础',
    };
    const filling = { answers, caller: guestFor('demo-form'), ip: 'demo' };
    await submitForm(await readCampaign(forms, id), filling);
  });
}

export async function tour(): Promise<TourStop[]> {
  const stop = { query: `fId=${await demoIdOf(forms)}`, account: null };
  return [
    { ...stop, route: '/pages-microForm/micro-form/micro-form', expect: '会计基础' },
    { ...stop, route: '/pages-microForm/micro-from-success/micro-from-success', expect: THANKS },
  ];
}

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([{ path: '/forms', expect: TITLE }]);

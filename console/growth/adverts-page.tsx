import { Form, InputNumber, Select } from 'antd';
import type { ReactElement } from 'react';
import {
  ADVERT_FORMS,
  ADVERT_PAGES,
  advertFields,
  AUDIENCES,
  giftFields,
  type AdvertForm,
} from '@contract/adverts';
import { JumpInput } from '../decoration/jump-input';
import { ImageInput } from '../files/image-input';
import { useApiMutation } from '../lib/queries';
import { FieldGrid } from '../ui/field-grid';
import { optionsOf } from '../ui/options';
import { CampaignPage, SAVED, SCHEDULE_COLUMNS, ScheduleFields } from './campaign-page';
import { BLANK_REWARD, RewardFields } from './reward-fields';

const SHAPES: Record<AdvertForm, [number, number]> = {
  banner: [4, 1],
  popup: [3, 4],
  splash: [9, 16],
};

function PictureField(): ReactElement {
  const [width, height] = SHAPES[Form.useWatch<AdvertForm | undefined>('form') ?? 'banner'];
  return (
    <Form.Item name="imageId" label="图片" required>
      <ImageInput ratio={width / height} hint={`按 ${width}:${height} 裁切。`} />
    </Form.Item>
  );
}

export function AdvertsPage(): ReactElement {
  return (
    <CampaignPage
      noun="广告"
      description="一个页面最多显示两条横幅，外加一条开屏或弹窗，新的优先。"
      call="GET /api/admin/adverts"
      columns={[
        {
          title: '位置',
          value: ({ pageCode, form }) => `${ADVERT_PAGES[pageCode]}${ADVERT_FORMS[form]}`,
        },
        ...SCHEDULE_COLUMNS,
        { title: '展示', align: 'right', value: ({ viewCount }) => viewCount },
        { title: '点击', align: 'right', value: ({ clickCount }) => clickCount },
      ]}
      schema={advertFields}
      blank={{ pageCode: 'home', form: 'banner', audience: 'all', dailyCap: 3 }}
      create={useApiMutation('POST /api/admin/adverts', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/adverts/{id}', SAVED).mutateAsync}
    >
      <ScheduleFields />
      <FieldGrid>
        <Form.Item name="pageCode" label="页面">
          <Select options={optionsOf(ADVERT_PAGES)} />
        </Form.Item>
        <Form.Item name="form" label="形式">
          <Select options={optionsOf(ADVERT_FORMS)} />
        </Form.Item>
        <Form.Item name="audience" label="给谁看">
          <Select options={optionsOf(AUDIENCES)} />
        </Form.Item>
        <Form.Item name="dailyCap" label="每人每天最多几次">
          <InputNumber min={1} precision={0} />
        </Form.Item>
      </FieldGrid>
      <PictureField />
      <Form.Item name="jump" label="点击后打开">
        <JumpInput noneLabel="不跳转" />
      </Form.Item>
    </CampaignPage>
  );
}

export function GiftsPage(): ReactElement {
  return (
    <CampaignPage
      noun="新人礼"
      description="活动期间新建的账号自动得到，包括员工添加和导入的。每个手机号一次。"
      call="GET /api/admin/newcomer-gifts"
      columns={[
        { title: '礼品', value: ({ reward }) => reward.name },
        ...SCHEDULE_COLUMNS,
        { title: '已送出', align: 'right', value: ({ givenCount }) => givenCount },
      ]}
      schema={giftFields}
      blank={{ reward: BLANK_REWARD }}
      create={useApiMutation('POST /api/admin/newcomer-gifts', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/newcomer-gifts/{id}', SAVED).mutateAsync}
    >
      <ScheduleFields />
      <RewardFields />
    </CampaignPage>
  );
}

import { Form } from 'antd';
import type { ReactElement } from 'react';
import { eventFields } from '@contract/promotion-events';
import { formatYuan } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import { LinkButton } from '../ui/share-link';
import { CampaignPage, SAVED, SCHEDULE_COLUMNS } from './campaign-page';
import { selectOf } from '../ui/campaign-select';
import { ShowcaseFields } from './showcase-fields';

const FormSelect = selectOf('forms');

export function EventsPage(): ReactElement {
  return (
    <CampaignPage
      noun="活动落地页"
      description="带倒计时的落地页。它不改价格：要优惠，请配合优惠券。"
      call="GET /api/admin/promotion-events"
      columns={[
        ...SCHEDULE_COLUMNS,
        { title: '订单', align: 'right', value: ({ orderCount }) => orderCount },
        { title: '销售额', align: 'right', value: ({ soldFen }) => formatYuan(soldFen) },
      ]}
      rowActions={({ id }) => (
        <LinkButton
          {...IN_ROW}
          title="链接"
          route="/pages-promotion/event-promotion/event-promotion"
          idName="activeId"
          id={id}
        />
      )}
      schema={eventFields}
      create={useApiMutation('POST /api/admin/promotion-events', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/promotion-events/{id}', SAVED).mutateAsync}
    >
      <ShowcaseFields />
      <Form.Item name="formId" label="登记表单">
        <FormSelect allowClear />
      </Form.Item>
    </CampaignPage>
  );
}

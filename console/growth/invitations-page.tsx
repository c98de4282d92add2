import { Form, Input, InputNumber } from 'antd';
import type { ReactElement } from 'react';
import { invitationFields } from '@contract/invitations';
import { useApiMutation } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import { LinkButton } from '../ui/share-link';
import { CampaignPage, SAVED, SCHEDULE_COLUMNS, ScheduleFields } from './campaign-page';
import { CardList } from './card-list';
import { BLANK_REWARD, RewardFields, WechatSharingField } from './reward-fields';

export function InvitationsPage(): ReactElement {
  return (
    <CampaignPage
      noun="邀请活动"
      description="只算通过分享首次注册的手机号。同时有几个活动时，算在最新的那个上。"
      call="GET /api/admin/invitations"
      columns={[
        ...SCHEDULE_COLUMNS,
        { title: '新学员', align: 'right', value: ({ invitedCount }) => invitedCount },
      ]}
      rowActions={({ id }) => (
        <LinkButton {...IN_ROW} title="链接" route="/pages-my/invite/invite" id={id} />
      )}
      schema={invitationFields}
      blank={{ tiers: [{ count: 1, reward: BLANK_REWARD }] }}
      create={useApiMutation('POST /api/admin/invitations', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/invitations/{id}', SAVED).mutateAsync}
    >
      <ScheduleFields />
      <CardList
        name="tiers"
        noun="奖励"
        extra="改了人数就是新的一档，领过的人可以再领。"
        most={10}
        blank={() => ({ reward: BLANK_REWARD })}
      >
        {(index) => (
          <>
            <Form.Item name={[index, 'count']} label="邀请人数" required>
              <InputNumber min={1} precision={0} />
            </Form.Item>
            <RewardFields list="tiers" index={index} />
          </>
        )}
      </CardList>
      <WechatSharingField what="这个活动" />
      <Form.Item name="rules" label="规则说明">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
    </CampaignPage>
  );
}

import { Flex, Form, Image, Input, Modal, Radio, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { planFields, type ReferralPlan } from '@contract/referral-plans';
import { JumpInput } from '../decoration/jump-input';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { usePublicLink, useSession } from '../lib/session';
import { StaffSelect } from '../staff/staff-select';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { QueryView } from '../ui/query-view';
import { CampaignPage, SAVED } from './campaign-page';

const CODE_KINDS = [
  { value: 'false', label: '网页二维码' },
  { value: 'true', label: '小程序码（需已配置）' },
];

function MyCode({ plan, onClose }: { plan: ReferralPlan; onClose(): void }): ReactElement {
  const [channel, setChannel] = useState('');
  const [isMiniProgram, setMiniProgram] = useState('false');
  const named = { rpId: plan.id, ...(channel && { channel }) };
  const code = useApiQuery('GET /api/consumer-oc/RecommendPlan/GetUserRQCode', {
    query: { ...named, isMiniProgram, origin: location.origin },
  });
  const link = usePublicLink()('/pages/transferPage/transferPage', {
    ...named,
    shareID: useSession().userId,
  });
  return (
    <Modal open title="我的推荐码" footer={null} width={440} onCancel={onClose}>
      <Flex vertical align="center" gap={12}>
        <Input.Search
          aria-label="渠道"
          placeholder="渠道，如公众号。用于转化漏斗"
          maxLength={50}
          enterButton="生成"
          onSearch={(typed) => setChannel(typed.trim())}
        />
        <Radio.Group
          options={CODE_KINDS}
          value={isMiniProgram}
          onChange={({ target }) => setMiniProgram(String(target.value))}
        />
        <QueryView query={code}>
          {({ image }) => <Image src={image} width={220} alt="推荐码" />}
        </QueryView>
        <Typography.Text copyable style={{ wordBreak: 'break-all' }}>
          {`${plan.tweet} ${link}`.trim()}
        </Typography.Text>
      </Flex>
    </Modal>
  );
}

export function PlansPage(): ReactElement {
  return (
    <CampaignPage
      noun="推荐计划"
      description="每位员工有自己的码。扫码并登录的人成为线索，归这位员工跟进。"
      call="GET /api/admin/referral-plans"
      columns={[{ title: '带来线索', align: 'right', value: ({ joinedCount }) => joinedCount }]}
      rowActions={(plan) => (
        <DrawerButton {...IN_ROW} drawer={(onClose) => <MyCode {...{ plan, onClose }} />}>
          我的推荐码
        </DrawerButton>
      )}
      schema={planFields}
      create={useApiMutation('POST /api/admin/referral-plans', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/referral-plans/{id}', SAVED).mutateAsync}
    >
      <Form.Item
        name="target"
        label="扫码后打开"
        required
        extra="课程、图文、试卷、考生服务、专栏、优惠券、招聘会、外部链接，或系统页面里的“我的简历”。"
      >
        <JumpInput />
      </Form.Item>
      <Form.Item name="staffIds" label="绑定的员工" extra="不选则谁都可以推荐。">
        <StaffSelect multiple />
      </Form.Item>
      <Form.Item name="tweet" label="推荐文案">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
    </CampaignPage>
  );
}

import { Form, Input, InputNumber, Select } from 'antd';
import type { ReactElement } from 'react';
import { lotteryFields, MAX_SLOTS, TASK_KINDS } from '@contract/lotteries';
import { useApiMutation } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import { FieldGrid } from '../ui/field-grid';
import type { InputProps } from '../ui/inputs';
import { LinkButton } from '../ui/share-link';
import { CampaignPage, SAVED, SCHEDULE_COLUMNS, ScheduleFields } from './campaign-page';
import { CardList, newKey } from './card-list';
import { BLANK_REWARD, RewardFields, WechatSharingField } from './reward-fields';

const TASK_OPTIONS = Object.entries(TASK_KINDS).map(([value, { name, unit }]) => ({
  value,
  label: `${name}（${unit}）`,
}));

/** Shows a percentage and holds ten-thousandths. */
function OddsInput({ value, onChange, ...rest }: InputProps<number | null>): ReactElement {
  return (
    <InputNumber
      {...rest}
      min={0.01}
      max={100}
      precision={2}
      suffix="%"
      style={{ width: 140 }}
      value={value ? value / 100 : null}
      onChange={(percent) => onChange?.(percent === null ? null : Math.round(percent * 100))}
    />
  );
}

export function LotteriesPage(): ReactElement {
  return (
    <CampaignPage
      noun="抽奖"
      description="中奖率和剩余份数都会向学员公示。实物奖品领取后进入“发货”。"
      call="GET /api/admin/lotteries"
      columns={[
        ...SCHEDULE_COLUMNS,
        { title: '抽奖次数', align: 'right', value: ({ drawCount }) => drawCount },
        { title: '中奖', align: 'right', value: ({ winCount }) => winCount },
      ]}
      rowActions={({ id }) => (
        <LinkButton
          {...IN_ROW}
          title="链接"
          route="/pages-course/pages-lottery/pages-lottery"
          id={id}
        />
      )}
      schema={lotteryFields}
      blank={{ freeChances: 1, slots: [], tasks: [] }}
      create={useApiMutation('POST /api/admin/lotteries', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/lotteries/{id}', SAVED).mutateAsync}
    >
      <ScheduleFields />
      <Form.Item name="freeChances" label="每人免费次数" required>
        <InputNumber min={0} precision={0} />
      </Form.Item>
      <CardList
        name="slots"
        noun="奖品"
        extra="合计不足 100% 的部分是“谢谢参与”。一种奖品抽完后，抽到它就算未中奖。"
        most={MAX_SLOTS}
        blank={() => ({ id: newKey(), reward: BLANK_REWARD })}
      >
        {(index) => (
          <>
            <RewardFields list="slots" index={index} />
            <FieldGrid>
              <Form.Item name={[index, 'odds']} label="中奖率" required>
                <OddsInput />
              </Form.Item>
              <Form.Item name={[index, 'stock']} label="总份数（含已抽中的）" required>
                <InputNumber min={0} precision={0} />
              </Form.Item>
            </FieldGrid>
          </>
        )}
      </CardList>
      <CardList
        name="tasks"
        noun="任务"
        extra="每人每种任务完成一次，从领任务时算起，以系统的记录为准。"
        most={TASK_OPTIONS.length}
        blank={() => ({ target: 1, chances: 1 })}
      >
        {(index) => (
          <FieldGrid>
            <Form.Item name={[index, 'kind']} label="做什么" required>
              <Select options={TASK_OPTIONS} />
            </Form.Item>
            <Form.Item name={[index, 'target']} label="做多少" required>
              <InputNumber min={1} precision={0} />
            </Form.Item>
            <Form.Item name={[index, 'chances']} label="奖励次数" required>
              <InputNumber min={1} precision={0} />
            </Form.Item>
          </FieldGrid>
        )}
      </CardList>
      <WechatSharingField what="分享任务" />
      <Form.Item name="rules" label="规则说明">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
    </CampaignPage>
  );
}

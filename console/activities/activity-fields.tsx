import { Alert, Flex, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';
import type { ActivityKind } from '@contract/activities';
import {
  MAX_GROUP_HOURS,
  MAX_GROUP_SIZE,
  MAX_LIMIT_PER_PERSON,
  MAX_QUOTA,
} from '@contract/activities-staff';
import { ProductSelect } from '../products/product-select';
import { InstantInput, MoneyInput, WholeNumberInput } from '../ui/inputs';

const LAPSE_OPTIONS = [
  { value: false, label: '退回定金' },
  { value: true, label: '定金不退' },
];

interface TermsProps {
  /** Somebody has ordered on these terms. */
  isFixed: boolean;
}

function GroupFields({ isFixed }: TermsProps): ReactElement {
  return (
    <Flex gap={24}>
      <Form.Item name="groupSize" label="成团人数" required>
        <WholeNumberInput min={2} max={MAX_GROUP_SIZE} suffix="人" disabled={isFixed} />
      </Form.Item>
      <Form.Item
        name="groupHours"
        label="成团时限"
        extra="从团长付款算起，到期未满自动退款"
        required
      >
        <WholeNumberInput min={1} max={MAX_GROUP_HOURS} suffix="小时" disabled={isFixed} />
      </Form.Item>
    </Flex>
  );
}

function DepositFields({ isFixed }: TermsProps): ReactElement {
  return (
    <>
      <Flex gap={24}>
        <Form.Item name="depositFen" label="定金" required>
          <MoneyInput disabled={isFixed} />
        </Form.Item>
        <Form.Item
          name="depositWorthFen"
          label="可抵金额"
          extra="尾款 = 预售价 − 可抵金额"
          required
        >
          <MoneyInput disabled={isFixed} />
        </Form.Item>
      </Flex>
      <Flex gap={24}>
        <Form.Item name="remainderStartsAt" label="尾款开始" required>
          <InstantInput disabled={isFixed} />
        </Form.Item>
        <Form.Item name="remainderEndsAt" label="尾款截止" required>
          <InstantInput disabled={isFixed} />
        </Form.Item>
      </Flex>
      <Form.Item name="isDepositForfeited" label="逾期未付尾款" extra="学员付定金前会看到这条规则">
        <Radio.Group options={LAPSE_OPTIONS} disabled={isFixed} />
      </Form.Item>
    </>
  );
}

export function ActivityFields(
  props: TermsProps & { kind: ActivityKind; isNew: boolean },
): ReactElement {
  const { kind, isNew, isFixed } = props;
  const isDeposit = kind === 'deposit';
  return (
    <>
      {isFixed && (
        <Form.Item>
          <Alert showIcon type="info" title="已经有人下单，只能修改名称、结束时间、名额和限购。" />
        </Form.Item>
      )}
      <Form.Item name="title" label="活动名称" extra="显示在商品页上" required>
        <Input maxLength={40} />
      </Form.Item>
      <Form.Item name="productId" label="商品" extra="一个商品同时只能参加一个活动" required>
        <ProductSelect disabled={!isNew} />
      </Form.Item>
      <Flex gap={24}>
        <Form.Item name="startsAt" label="开始时间" required>
          <InstantInput disabled={isFixed} />
        </Form.Item>
        <Form.Item name="endsAt" label="结束时间" required>
          <InstantInput />
        </Form.Item>
      </Flex>
      <Form.Item
        name="priceFen"
        label={isDeposit ? '预售价' : '活动价'}
        extra="不能与优惠券同用"
        required
      >
        <MoneyInput disabled={isFixed} />
      </Form.Item>
      {kind === 'group' && <GroupFields isFixed={isFixed} />}
      {isDeposit && <DepositFields isFixed={isFixed} />}
      <Flex gap={24}>
        {kind !== 'group' && (
          <Form.Item name="quota" label="名额" required={!isDeposit}>
            <WholeNumberInput
              min={1}
              max={MAX_QUOTA}
              placeholder={isDeposit ? '不限' : undefined}
            />
          </Form.Item>
        )}
        <Form.Item name="limitPerPerson" label="每人限购" required>
          <WholeNumberInput min={1} max={MAX_LIMIT_PER_PERSON} suffix="份" />
        </Form.Item>
      </Flex>
    </>
  );
}

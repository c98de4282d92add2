import { Form, Input, Select, Switch } from 'antd';
import type { ReactElement } from 'react';
import { HELD_TYPES } from '@contract/entitlements';
import { REWARD_KINDS, type RewardKind } from '@contract/prizes';
import { CouponSelect } from '../coupons/coupon-select';
import { ProductSelect } from '../products/product-select';
import { FieldGrid } from '../ui/field-grid';
import { MoneyInput } from '../ui/inputs';
import { optionsOf } from '../ui/options';

export const BLANK_REWARD = { kind: 'parcel', name: '' } as const;

/** The field `reward`: of the form itself, or of a row of its list named `list`. */
export function RewardFields({ list, index }: { list?: string; index?: number }): ReactElement {
  const path = index === undefined ? ['reward'] : [index, 'reward'];
  const kind = Form.useWatch<RewardKind | undefined>([...(list ? [list] : []), ...path, 'kind']);
  return (
    <FieldGrid>
      <Form.Item name={[...path, 'kind']} label="奖品类型" required>
        <Select options={optionsOf(REWARD_KINDS)} />
      </Form.Item>
      <Form.Item name={[...path, 'name']} label="奖品名称" required>
        <Input maxLength={12} />
      </Form.Item>
      {kind === 'coins' && (
        <Form.Item name={[...path, 'amountFen']} label="学币（1 元一个）" required>
          <MoneyInput />
        </Form.Item>
      )}
      {kind === 'coupon' && (
        <Form.Item name={[...path, 'couponId']} label="优惠券" required>
          <CouponSelect />
        </Form.Item>
      )}
      {kind === 'product' && (
        <Form.Item name={[...path, 'productId']} label="开通的内容" required>
          <ProductSelect type={HELD_TYPES} />
        </Form.Item>
      )}
    </FieldGrid>
  );
}

export function WechatSharingField({ what }: { what: string }): ReactElement {
  return (
    <Form.Item
      name="allowsSharingInWechat"
      label={`在微信里也显示${what}`}
      extra="微信禁止诱导分享，所以在微信小程序和微信浏览器里默认不显示。打开后，小程序可能审核不通过，链接可能被封。"
    >
      <Switch />
    </Form.Item>
  );
}

import { Alert, Divider, Flex, Form, Input, InputNumber, Radio, TreeSelect } from 'antd';
import type { ReactElement } from 'react';
import { COUPON_REACHES, MAX_COUPON_TARGETS, type CouponForm } from '@contract/coupons-staff';
import { DAY_FORMAT, schoolTime } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import {
  DayInput,
  InstantInput,
  MoneyInput,
  WholeNumberInput,
  type InputProps,
} from '../ui/inputs';
import { optionsOf } from '../ui/options';
import { discountOf, SCOPES } from './coupon-words';

const KINDS = optionsOf({ amount: '减金额', percent: '打折' });
const VALIDITY_MODES = optionsOf({ days: '领取后若干天', dates: '固定日期' });

interface TermsProps {
  /** Somebody holds the coupon on these terms. */
  disabled: boolean;
}

function useField<Name extends keyof CouponForm>(name: Name): CouponForm[Name] | undefined {
  return Form.useWatch<CouponForm[Name]>(name, { preserve: true });
}

/** Shows 折 and holds the percentage taken off. */
function DiscountInput({ value, onChange, ...rest }: InputProps<number | null>): ReactElement {
  return (
    <InputNumber
      {...rest}
      style={{ width: 160 }}
      min={0.1}
      max={9.9}
      step={0.5}
      precision={1}
      suffix="折"
      value={value ? discountOf(value) : null}
      onChange={(discount) =>
        onChange?.(discount === null ? null : Math.round(100 - discount * 10))
      }
    />
  );
}

function SubjectsInput({ value, ...rest }: InputProps<string[]>): ReactElement {
  const tree = useApiQuery('GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList');
  return (
    <TreeSelect<string[]>
      {...rest}
      multiple
      treeDefaultExpandAll
      maxCount={MAX_COUPON_TARGETS}
      showSearch={{ treeNodeFilterProp: 'name' }}
      fieldNames={{ label: 'name', value: 'id' }}
      notFoundContent={tree.error?.message}
      treeData={tree.data}
      value={tree.data && value}
    />
  );
}

function WorthFields({ disabled }: TermsProps): ReactElement {
  return (
    <>
      <Form.Item name="kind" label="优惠内容">
        <Radio.Group optionType="button" options={KINDS} disabled={disabled} />
      </Form.Item>
      <Flex wrap style={{ columnGap: 16 }}>
        {useField('kind') === 'percent' ? (
          <>
            <Form.Item name="percentOff" label="折扣" required>
              <DiscountInput disabled={disabled} />
            </Form.Item>
            <Form.Item name="capFen" label="最多减">
              <MoneyInput placeholder="不限" disabled={disabled} />
            </Form.Item>
          </>
        ) : (
          <Form.Item name="amountFen" label="减免金额" required>
            <MoneyInput disabled={disabled} />
          </Form.Item>
        )}
        <Form.Item name="thresholdFen" label="使用门槛" required extra="填 0 为无门槛">
          <MoneyInput disabled={disabled} />
        </Form.Item>
      </Flex>
    </>
  );
}

function ScopeFields({ disabled }: TermsProps): ReactElement {
  const scope = useField('scope');
  return (
    <>
      <Form.Item name="scope" label="适用范围" extra="充值和活动价不能用券">
        <Radio.Group optionType="button" options={optionsOf(SCOPES)} disabled={disabled} />
      </Form.Item>
      {scope === 'subjects' && (
        <Form.Item name="subjectIds" label="科目" required extra="包括它下面的各级科目">
          <SubjectsInput disabled={disabled} />
        </Form.Item>
      )}
      {scope === 'products' && (
        <Form.Item name="productIds" label="商品" required>
          <ProductSelect multiple disabled={disabled} />
        </Form.Item>
      )}
    </>
  );
}

function ValidityFields({ disabled }: TermsProps): ReactElement {
  const form = Form.useFormInstance<CouponForm>();
  const mode = useField('validUntil') ? 'dates' : 'days';

  function switchTo(chosen: unknown): void {
    const inAMonth = schoolTime().add(1, 'month').format(DAY_FORMAT);
    const isDays = chosen === 'days';
    form.setFieldsValue({
      validDays: isDays ? 30 : null,
      validFrom: null,
      validUntil: isDays ? null : inAMonth,
    });
  }

  return (
    <>
      <Form.Item name="validityMode" label="有效期" getValueProps={() => ({ value: mode })}>
        <Radio.Group
          optionType="button"
          options={VALIDITY_MODES}
          disabled={disabled}
          onChange={({ target }) => switchTo(target.value)}
        />
      </Form.Item>
      {mode === 'days' ? (
        <Form.Item name="validDays" label="有效天数" required extra="从领取的第二天算起">
          <WholeNumberInput min={1} suffix="天" disabled={disabled} />
        </Form.Item>
      ) : (
        <Flex gap={16}>
          <Form.Item name="validFrom" label="开始日期">
            <DayInput placeholder="领取后即可用" disabled={disabled} />
          </Form.Item>
          <Form.Item name="validUntil" label="截止日期（含当天）" required>
            <DayInput disabled={disabled} />
          </Form.Item>
        </Flex>
      )}
    </>
  );
}

function IssuingFields(): ReactElement {
  return (
    <>
      <Form.Item name="reach" label="发放方式" extra="公开领取的券会显示在适用商品的页面和领券中心">
        <Radio.Group optionType="button" options={optionsOf(COUPON_REACHES)} />
      </Form.Item>
      <Flex gap={16}>
        <Form.Item name="stock" label="总量">
          <WholeNumberInput min={1} suffix="张" placeholder="不限" />
        </Form.Item>
        <Form.Item name="limitPerPerson" label="每人限领" required>
          <WholeNumberInput min={1} suffix="张" />
        </Form.Item>
      </Flex>
      <Flex gap={16}>
        <Form.Item name="receiveFrom" label="开始领取">
          <InstantInput placeholder="立即" />
        </Form.Item>
        <Form.Item name="receiveUntil" label="结束领取">
          <InstantInput placeholder="不限" />
        </Form.Item>
      </Flex>
    </>
  );
}

export function CouponFields({ isHeld }: { isHeld: boolean }): ReactElement {
  return (
    <>
      {isHeld && (
        <Form.Item>
          <Alert showIcon type="info" title="已经有人持有，优惠内容、适用范围和有效期不能再改。" />
        </Form.Item>
      )}
      <Form.Item name="name" label="名称" required>
        <Input maxLength={30} showCount />
      </Form.Item>
      <WorthFields disabled={isHeld} />
      <ScopeFields disabled={isHeld} />
      <ValidityFields disabled={isHeld} />
      <Divider />
      <IssuingFields />
      <Form.Item name="note" label="使用说明" extra="显示在优惠券详情页">
        <Input.TextArea rows={2} maxLength={500} />
      </Form.Item>
    </>
  );
}

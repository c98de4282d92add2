import { Form, Radio } from 'antd';
import type { ReactElement } from 'react';
import type { Validity } from '@contract/products';
import { MAX_VALID_DAYS } from '@contract/products-staff';
import { DAY_FORMAT, schoolTime } from '../lib/format';
import { DayInput, WholeNumberInput } from '../ui/inputs';

type Mode = 'unlimited' | 'days' | 'until';

const MODES: { value: Mode; label: string }[] = [
  { value: 'unlimited', label: '长期有效' },
  { value: 'days', label: '按天数' },
  { value: 'until', label: '到某一天' },
];

function suggestionFor(mode: Mode): Validity {
  return {
    validDays: mode === 'days' ? 365 : null,
    validUntil: mode === 'until' ? schoolTime().add(1, 'year').format(DAY_FORMAT) : null,
  };
}

function modeOf({ validDays, validUntil }: Partial<Validity>): Mode {
  if (validUntil) return 'until';
  return validDays ? 'days' : 'unlimited';
}

/** Passes over an emptied input, which would otherwise vanish while someone is retyping it. */
const keepLast = <Value,>(value: Value | null, last: Value): Value => value ?? last;

/** Holds `validDays` and `validUntil`, of which at most one is set. */
export function ValidityFields(): ReactElement {
  const form = Form.useFormInstance<Validity>();
  const mode = Form.useWatch(modeOf, { form, preserve: true }) ?? 'unlimited';

  return (
    <>
      <Form.Item
        name="validityMode"
        label="有效期"
        extra="修改只影响以后加入的学员。"
        getValueProps={() => ({ value: mode })}
      >
        <Radio.Group
          optionType="button"
          options={MODES}
          onChange={({ target }) => form.setFieldsValue(suggestionFor(target.value as Mode))}
        />
      </Form.Item>
      {mode === 'days' && (
        <Form.Item name="validDays" label="加入后可学天数" normalize={keepLast}>
          <WholeNumberInput min={1} max={MAX_VALID_DAYS} suffix="天" />
        </Form.Item>
      )}
      {mode === 'until' && (
        <Form.Item name="validUntil" label="截止日期（含当天）">
          <DayInput />
        </Form.Item>
      )}
    </>
  );
}

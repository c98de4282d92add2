import { DatePicker, InputNumber, type InputNumberProps } from 'antd';
import dayjs from 'dayjs';
import type { AriaAttributes, ReactElement } from 'react';
import { DAY_FORMAT, MINUTE_FORMAT, formatTime } from '../lib/format';

/** What `Form.Item` hands to its child. */
export interface InputProps<Value> {
  id?: string;
  value?: Value;
  onChange?(value: Value): void;
  disabled?: boolean;
  placeholder?: string;
}

export function WholeNumberInput(props: InputNumberProps<number>): ReactElement {
  return <InputNumber precision={0} style={{ width: 160 }} {...props} />;
}

/** Shows yuan and holds fen. */
export function MoneyInput({
  value,
  onChange,
  ...rest
}: InputProps<number | null> & AriaAttributes): ReactElement {
  return (
    <InputNumber
      {...rest}
      prefix="¥"
      min={0}
      precision={2}
      style={{ width: 160 }}
      value={typeof value === 'number' ? value / 100 : null}
      onChange={(yuan) => onChange?.(yuan === null ? null : Math.round(yuan * 100))}
    />
  );
}

/** Holds a day such as `2026-05-09`. */
export function DayInput({ value, onChange, ...rest }: InputProps<string | null>): ReactElement {
  return (
    <DatePicker
      {...rest}
      value={value ? dayjs(value) : null}
      onChange={(day) => onChange?.(day ? day.format(DAY_FORMAT) : null)}
    />
  );
}

/** Shows the school's wall clock and holds an instant in UTC. */
export function InstantInput({
  value,
  onChange,
  ...rest
}: InputProps<string | null>): ReactElement {
  return (
    <DatePicker
      {...rest}
      showTime
      format={MINUTE_FORMAT}
      value={value ? dayjs(formatTime(value)) : null}
      onChange={(time) =>
        onChange?.(time ? dayjs.tz(time.format(MINUTE_FORMAT)).toISOString() : null)
      }
    />
  );
}

import { type ReactElement, useState } from 'react';
import { barePhone } from '@app/lib/format';
import { phoneError } from '@app/lib/validate';
import { Field } from '@app/ui/field';

export interface PhoneEntry {
  value: string;
  error: string | undefined;
  setValue(typed: string): void;
  setError(error: string): void;
  /** Whether it is a phone number. If not, the field says so. */
  validate(): boolean;
}

export function usePhoneEntry(initial = ''): PhoneEntry {
  const [value, setBareValue] = useState(initial);
  const [error, setError] = useState<string>();
  return {
    value,
    error,
    setError,
    setValue(typed) {
      setBareValue(barePhone(typed));
      setError(undefined);
    },
    validate() {
      const problem = phoneError(value);
      setError(problem);
      return problem === undefined;
    },
  };
}

export function PhoneField({ label, phone }: { label: string; phone: PhoneEntry }): ReactElement {
  return (
    <Field
      label={label}
      placeholder={`请输入${label}`}
      kind="phone"
      autoComplete="tel"
      maxLength={20}
      value={phone.value}
      error={phone.error}
      onChange={(typed) => phone.setValue(typed)}
    />
  );
}

import type { ReactElement } from 'react';
import type { DayInputProps } from './types';

/** Opens the device's own calendar. */
export function DayInput({
  label,
  earliest,
  latest,
  onChange,
  ...rest
}: DayInputProps): ReactElement {
  return (
    <input
      type="date"
      aria-label={label}
      min={earliest}
      max={latest}
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    />
  );
}

import { type ReactElement, useState } from 'react';
import { formatDate } from '@app/lib/format-time';
import { Chips } from '@app/ui/chips';
import { Sheet } from '@app/ui/sheet';
import { Tabs } from '@app/ui/tabs';
import { type Labelled, OpeningField } from './fields';
import styles from './forms.module.scss';

const YEARS_BACK = 55;
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

export const showMonth = (month: string | null): string =>
  month === null ? '至今' : month.replace('-', '.');

interface MonthFieldProps extends Labelled {
  /** Like 2026-05. Empty until chosen, and null for 至今. */
  value: string | null;
  onChange: (month: string) => void;
  /** Offers 至今. */
  onOngoing?: () => void;
  yearsAhead?: number;
}

export function MonthField({
  label,
  error,
  value,
  onChange,
  onOngoing,
  yearsAhead = 0,
}: MonthFieldProps): ReactElement {
  const thisYear = Number(formatDate(Date.now(), 'YYYY'));
  const [openYear, setOpenYear] = useState<number>();
  const years = Array.from(
    { length: YEARS_BACK + yearsAhead },
    (_, index) => thisYear + yearsAhead - index,
  );
  const months = MONTHS.map((month) => ({
    value: `${openYear}-${String(month).padStart(2, '0')}`,
    label: `${month} 月`,
  }));
  const close = (): void => setOpenYear(undefined);

  function choose(month: string | null): void {
    close();
    if (month === null) onOngoing?.();
    else onChange(month);
  }

  return (
    <>
      <OpeningField
        {...{ label, error }}
        shown={showMonth(value)}
        placeholder="选择年月"
        onPress={() => setOpenYear(Number(value?.slice(0, 4)) || thisYear)}
      />
      {openYear && (
        <Sheet open title={label} onClose={close}>
          <Tabs
            label="年份"
            className={styles.years}
            options={years.map((year) => ({ value: year, label: String(year) }))}
            value={openYear}
            onChange={setOpenYear}
          />
          <Chips<string | null>
            wrap
            label="月份"
            options={onOngoing ? [...months, { value: null, label: '至今' }] : months}
            value={value}
            onChange={choose}
          />
        </Sheet>
      )}
    </>
  );
}

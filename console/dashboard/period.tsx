import { DatePicker, Flex, Segmented } from 'antd';
import dayjs from 'dayjs';
import type { ReactElement } from 'react';
import { MAX_PERIOD_DAYS, type Period } from '@contract/dashboard';
import { DAY_FORMAT, schoolTime } from '../lib/format';
import { useListState } from '../ui/list-state';

const PRESETS = [
  { value: '7', label: '近 7 天' },
  { value: '30', label: '近 30 天' },
];
const DEFAULT_PRESET = '30';
const CUSTOM = 'custom';

const today = (): string => schoolTime().format(DAY_FORMAT);

const isDay = (text?: string): text is string => dayjs(text).format(DAY_FORMAT) === text;

/** The period in the address: `from` and `to`, else the last `days` of the school. */
export function usePeriod(): { period: Period; choice: string } {
  const [{ from, to, days }] = useListState(true);
  if (isDay(from) && isDay(to)) return { period: { from, to }, choice: CUSTOM };
  const choice = PRESETS.find(({ value }) => value === days)?.value ?? DEFAULT_PRESET;
  const first = dayjs(today()).subtract(Number(choice) - 1, 'day');
  return { period: { from: first.format(DAY_FORMAT), to: today() }, choice };
}

export function PeriodPicker(): ReactElement {
  const [, changeState] = useListState(true);
  const { period, choice } = usePeriod();
  const chooseCustom = (custom: Period): void => changeState({ ...custom, days: '' });

  return (
    <Flex gap={8} wrap>
      <Segmented
        aria-label="时间范围"
        options={[...PRESETS, { value: CUSTOM, label: '自定义' }]}
        value={choice}
        onChange={(days) =>
          days === CUSTOM ? chooseCustom(period) : changeState({ days, from: '', to: '' })
        }
      />
      <DatePicker.RangePicker
        allowClear={false}
        style={{ width: 250 }}
        value={[dayjs(period.from), dayjs(period.to)]}
        maxDate={dayjs(today())}
        disabledDate={(day, { from }) =>
          from !== undefined && Math.abs(day.diff(from, 'day')) >= MAX_PERIOD_DAYS
        }
        onChange={(days) => {
          const [from, to] = days ?? [];
          if (from && to)
            chooseCustom({ from: from.format(DAY_FORMAT), to: to.format(DAY_FORMAT) });
        }}
      />
    </Flex>
  );
}

import { formatMonthDay } from '@app/lib/format-exam-time';
import { addMonths, calendarCells, WEEKDAY_NAMES } from '@app/lib/months';
import { Pressable, View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import styles from './month-grid.module.scss';
import { Pager } from './pager';

export type DayLook = 'solid' | 'tinted' | 'dashed' | 'closed';

export interface DayState {
  /** What a screen reader says after the date. */
  name: string;
  /** A closed day cannot be pressed. */
  look?: DayLook;
  hasDot?: boolean;
}

interface MonthHeadProps {
  month: string;
  /** Paging stops here. */
  latest?: string;
  onChange: (month: string) => void;
}

export function MonthHead({ month, latest, onChange }: MonthHeadProps): ReactElement {
  return (
    <>
      <Pager
        title={`${month.slice(0, 4)}年${Number(month.slice(5))}月`}
        unit="个月"
        hasNext={!latest || month < latest}
        onStep={(step) => onChange(addMonths(month, step))}
      />
      <View decorative className={styles.grid}>
        {WEEKDAY_NAMES.map((name) => (
          <View key={name} className={styles.weekday}>
            {name}
          </View>
        ))}
      </View>
    </>
  );
}

interface MonthGridProps {
  month: string;
  today: string;
  stateOf: (day: string) => DayState;
  /** Without it the days are only shown. */
  onPress?: (day: string) => void;
}

export function MonthGrid({ month, today, stateOf, onPress }: MonthGridProps): ReactElement {
  function cell(day: string): ReactElement {
    const { name, look, hasDot } = stateOf(day);
    const shared = { label: `${formatMonthDay(day)}，${name}`, className: styles.cell };
    const face = (
      <>
        <View
          className={classNames(styles.day, day === today && styles.today, look && styles[look])}
        >
          {day === today ? '今' : Number(day.slice(8))}
        </View>
        {hasDot && <View className={styles.dot} />}
      </>
    );
    return onPress ? (
      <Pressable key={day} {...shared} disabled={look === 'closed'} onPress={() => onPress(day)}>
        {face}
      </Pressable>
    ) : (
      <View key={day} role="img" {...shared}>
        {face}
      </View>
    );
  }

  return (
    <View className={classNames(styles.grid, onPress && styles.pressable)}>
      {calendarCells(month).map((day, index) =>
        day ? cell(day) : <View key={index} className={styles.cell} />,
      )}
    </View>
  );
}

export function MonthLegend(props: {
  keys: readonly { name: string; look: DayLook | 'dot' }[];
}): ReactElement {
  return (
    <View className={styles.legend}>
      {props.keys.map(({ name, look }) => (
        <View key={name} className={styles.key}>
          <View className={classNames(styles.swatch, styles[look])} />
          {name}
        </View>
      ))}
    </View>
  );
}

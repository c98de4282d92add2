import { QuestionCircleOutlined } from '@ant-design/icons';
import { Tooltip } from 'antd';
import type { ReactElement } from 'react';
import type { Trend } from '@contract/dashboard';
import styles from './dashboard.module.css';
import type { Measure } from './measures';

function Change({ value, previous }: { value: number; previous: number }): ReactElement | null {
  if (previous === 0) return null;
  if (value === previous) return <>，持平</>;
  const percent = Math.round((100 * Math.abs(value - previous)) / previous);
  const size = percent === 0 ? '不到 1%' : ` ${percent}%`;
  return (
    <>
      ，
      <span className={value > previous ? styles.up : styles.down}>
        {value > previous ? '增加' : '减少'}
        {size}
      </span>
    </>
  );
}

/** A period's total, beside that of the period before. */
export function Figure({ measure, trend }: { measure: Measure; trend: Trend }): ReactElement {
  const { key, title, hint, inWords } = measure;
  const value = trend.total[key] ?? 0;
  const previous = trend.previous[key] ?? 0;
  return (
    <div role="group" aria-label={title} className={styles.figure}>
      {title}{' '}
      <Tooltip title={hint} trigger={['hover', 'focus']}>
        <QuestionCircleOutlined tabIndex={0} aria-label={hint} />
      </Tooltip>
      <div className={styles.value}>{inWords(value)}</div>
      <div className={styles.change}>
        此前 {trend.days.length} 天 {inWords(previous)}
        <Change value={value} previous={previous} />
      </div>
    </div>
  );
}

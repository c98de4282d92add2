import { type ReactElement, useEffect, useRef } from 'react';
import { formatClock } from '@app/lib/format-time';
import type { ScrubberProps } from '../types';
import styles from './scrubber.module.scss';

export function Scrubber(props: ScrubberProps): ReactElement {
  const { positionMs, durationMs, onDrag, onRelease } = props;
  const ref = useRef<HTMLInputElement>(null);
  const percent = durationMs > 0 ? (100 * positionMs) / durationMs : 0;

  // React's `onChange` fires on every move. The browser's own `change` fires on release.
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    const release = (): void => onRelease(input.valueAsNumber * 1000);
    input.addEventListener('change', release);
    return () => input.removeEventListener('change', release);
  }, [onRelease]);

  return (
    <input
      ref={ref}
      type="range"
      className={styles.scrubber}
      style={{ backgroundSize: `${percent}% 4px, 100% 4px` }}
      aria-label="播放进度"
      aria-valuetext={formatClock(positionMs / 1000)}
      max={Math.max(1, Math.floor(durationMs / 1000))}
      value={Math.floor(positionMs / 1000)}
      onChange={(event) => onDrag(event.target.valueAsNumber * 1000)}
    />
  );
}

import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import styles from './spinner.module.scss';

export function Spinner({ size = 16 }: { size?: number }): ReactElement {
  return (
    <View
      decorative
      className={styles.spinner}
      style={{ width: `${size}px`, height: `${size}px` }}
    />
  );
}

import type { ReactElement } from 'react';
import { View } from '@app/platform/elements';
import styles from './wheel.module.scss';

const FULL_TURN = 360;
const LAPS = 4;
export const SPIN_MS = 2400;

/** The angle that brings a wedge under the pointer, some laps on from `from`. */
export function angleTo(index: number, count: number, from: number): number {
  return (Math.ceil(from / FULL_TURN) + LAPS) * FULL_TURN - (index * FULL_TURN) / count;
}

/** The wedges are equal for looks. The real odds stand beneath it. */
export function Wheel({ names, angle }: { names: string[]; angle: number }): ReactElement {
  const step = FULL_TURN / names.length;
  return (
    <View decorative className={styles.frame}>
      <View
        className={styles.wheel}
        style={{ transform: `rotate(${angle}deg)`, transitionDuration: `${SPIN_MS}ms` }}
      >
        {names.map((name, index) => (
          <View key={index}>
            <View
              className={styles.spoke}
              style={{ transform: `rotate(${(index + 0.5) * step}deg)` }}
            />
            <View className={styles.name} style={{ transform: `rotate(${index * step}deg)` }}>
              {name}
            </View>
          </View>
        ))}
      </View>
      <View className={styles.pointer} />
      <View className={styles.hub} />
    </View>
  );
}

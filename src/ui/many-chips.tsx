import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { Chip } from './chips';
import styles from './many-chips.module.scss';

interface ManyChipsProps {
  label: string;
  names: string[];
  chosen: string[];
  onFlip: (name: string) => void;
}

/** Chips of which several may be on. */
export function ManyChips({ label, names, chosen, onFlip }: ManyChipsProps): ReactElement {
  return (
    <View role="group" label={label} className={styles.chips}>
      {names.map((name) => (
        <Chip
          key={name}
          selected={chosen.includes(name)}
          className={styles.chip}
          onPress={() => onFlip(name)}
        >
          {name}
        </Chip>
      ))}
    </View>
  );
}

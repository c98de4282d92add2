import { Pressable, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import styles from './card.module.scss';
import { classNames } from './class-names';

interface CardProps {
  children: ReactNode;
  /** Without padding, for content that reaches the edges. */
  flush?: boolean;
  onPress?: () => void;
  className?: string;
}

export function Card({ children, flush, onPress, className }: CardProps): ReactElement {
  const shared = {
    children,
    className: classNames(styles.card, !flush && styles.padded, className),
  };
  return onPress ? <Pressable block onPress={onPress} {...shared} /> : <View {...shared} />;
}

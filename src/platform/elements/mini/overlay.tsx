import { View } from '@tarojs/components';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from '../overlay.module.scss';
import type { OverlayProps } from '../types';

export function Overlay({ label, onDismiss, className, children }: OverlayProps): ReactElement {
  // `catchMove` stills the page behind; only a ScrollView scrolls inside it.
  return (
    <View catchMove className={styles.overlay}>
      <View className={styles.mask} onClick={() => onDismiss?.()} />
      <View ariaRole="dialog" ariaLabel={label} className={classNames('mini-element', className)}>
        {children}
      </View>
    </View>
  );
}

import { Button, View } from '@tarojs/components';
import type { ReactElement } from 'react';
import styles from './mini.module.scss';
import type { ShareTriggerProps } from './types';

/** Only the platform's own button may open its share panel, so one lies unseen on top. */
export function ShareTrigger({ className = '', children }: ShareTriggerProps): ReactElement {
  return (
    <View className={`${styles.trigger} ${className}`}>
      {children}
      <Button openType="share" ariaLabel="分享" className={styles.button} />
    </View>
  );
}

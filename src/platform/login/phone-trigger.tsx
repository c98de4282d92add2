import { Button, View } from '@tarojs/components';
import type { ReactElement } from 'react';
import styles from '../share/mini.module.scss';
import type { PhoneTriggerProps } from './types';

/** Only the platform's own button may ask for the phone, so one lies unseen on top. */
export function PhoneTrigger({
  label,
  onAuthorised,
  onRefused,
  children,
}: PhoneTriggerProps): ReactElement {
  return (
    <View className={styles.trigger}>
      {children}
      <Button
        id="authorise-phone"
        openType="getPhoneNumber"
        ariaLabel={label}
        className={styles.button}
        onGetPhoneNumber={({ detail }) => (detail.code ? onAuthorised(detail.code) : onRefused())}
      />
    </View>
  );
}

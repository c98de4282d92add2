import { Pressable, Text, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names';
import { Icon, type IconName } from './icon';
import styles from './notice-bar.module.scss';

interface NoticeBarProps {
  children: ReactNode;
  tone?: 'brand' | 'success' | 'warning' | 'error';
  icon?: IconName;
  /** Makes the whole bar one line that leads to the full text. */
  onPress?: () => void;
  /** A button at the right of a bar that cannot itself be pressed. */
  action?: { text: string; onPress: () => void };
  className?: string;
}

export function NoticeBar({
  children,
  tone = 'brand',
  icon = 'notice',
  onPress,
  action,
  className,
}: NoticeBarProps): ReactElement {
  const classes = classNames(styles.bar, styles[tone], className);
  const content = (
    <>
      <Icon name={icon} size={18} />
      <Text className={classNames(styles.message, onPress && styles.oneLine)}>{children}</Text>
    </>
  );

  if (onPress) {
    return (
      <Pressable block className={classes} onPress={onPress}>
        {content}
        <Icon name="chevron-right" size={16} />
      </Pressable>
    );
  }
  return (
    <View role="status" className={classes}>
      {content}
      {action && (
        <Pressable className={styles.action} onPress={action.onPress}>
          {action.text}
        </Pressable>
      )}
    </View>
  );
}

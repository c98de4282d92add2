import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { Button } from './button';
import { classNames } from './class-names';
import styles from './empty-state.module.scss';
import { Icon, type IconName } from './icon';

interface EmptyStateProps {
  title: string;
  description?: string;
  icon?: IconName;
  /** The way forward. */
  action?: { text: string; onPress: () => void };
  /** For one part of a page: no illustration, and less space. */
  compact?: boolean;
  className?: string;
}

export function EmptyState({
  title,
  description,
  icon = 'inbox',
  action,
  compact,
  className,
}: EmptyStateProps): ReactElement {
  return (
    <View className={classNames(styles.state, compact && styles.compact, className)}>
      {!compact && (
        <View decorative className={styles.illustration}>
          <View className={styles.backSheet} />
          <View className={styles.frontSheet}>
            <Icon name={icon} size={32} />
          </View>
        </View>
      )}
      <View className={styles.title}>{title}</View>
      {description && <View className={styles.description}>{description}</View>}
      {action && (
        <Button
          size={compact ? 'small' : 'medium'}
          variant={compact ? 'secondary' : 'primary'}
          className={styles.action}
          onPress={action.onPress}
        >
          {action.text}
        </Button>
      )}
    </View>
  );
}

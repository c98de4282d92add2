import { Pressable, Text, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from './icon';
import styles from './section.module.scss';

interface SectionProps {
  title: string;
  subtitle?: string;
  onMore?: () => void;
  moreText?: string;
  /** Another control at the right of the heading. */
  action?: ReactNode;
  children?: ReactNode;
  className?: string;
}

export function Section({
  title,
  subtitle,
  onMore,
  moreText = '更多',
  action,
  children,
  className,
}: SectionProps): ReactElement {
  return (
    <View className={className}>
      <View className={styles.header}>
        <Text heading={2} className={styles.title}>
          {title}
        </Text>
        <Text className={styles.subtitle}>{subtitle}</Text>
        {action}
        {onMore && (
          <Pressable className={styles.more} label={`${title}：${moreText}`} onPress={onMore}>
            <Text>{moreText}</Text>
            <Icon name="chevron-right" size={14} />
          </Pressable>
        )}
      </View>
      {children}
    </View>
  );
}

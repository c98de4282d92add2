import { Pressable, Text, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { Card } from './card';
import styles from './cell.module.scss';
import { classNames } from './class-names';
import { Icon, type IconName } from './icon';

interface CellProps {
  title: string;
  description?: string;
  icon?: IconName;
  value?: string;
  /** Takes the place of the chevron. */
  trailing?: ReactNode;
  onPress?: () => void;
  className?: string;
}

export function Cell({
  title,
  description,
  icon,
  value,
  trailing,
  onPress,
  className,
}: CellProps): ReactElement {
  const classes = classNames(styles.cell, className);
  const content = (
    <>
      {icon && <Icon name={icon} size={22} className={styles.icon} />}
      <View className={styles.texts}>
        <View className={styles.title}>{title}</View>
        {description && <View className={styles.description}>{description}</View>}
      </View>
      {value && <Text className={styles.value}>{value}</Text>}
      {trailing ?? (onPress && <Icon name="chevron-right" size={16} className={styles.chevron} />)}
    </>
  );
  return onPress ? (
    <Pressable block className={classes} onPress={onPress}>
      {content}
    </Pressable>
  ) : (
    <View className={classes}>{content}</View>
  );
}

interface CellGroupProps {
  title?: string;
  children: ReactNode;
  className?: string;
}

export function CellGroup({ title, children, className }: CellGroupProps): ReactElement {
  return (
    <View role="group" label={title} className={className}>
      {title && <View className={styles.groupTitle}>{title}</View>}
      <Card flush>{children}</Card>
    </View>
  );
}

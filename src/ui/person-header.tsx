import { View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from './avatar';
import styles from './person-header.module.scss';
import { Heading, Hint } from './words';

interface PersonHeaderProps {
  name: string;
  avatarId: string | null;
  sex?: number | null;
  title: string;
  /** A button at the end. */
  children?: ReactNode;
}

/** The top of a page about one person. */
export function PersonHeader({
  name,
  avatarId,
  sex,
  title,
  children,
}: PersonHeaderProps): ReactElement {
  return (
    <View className={styles.header}>
      <Avatar name={name} fileId={avatarId} sex={sex} size={64} />
      <View className={styles.words}>
        <Heading>{name}</Heading>
        <Hint>{title}</Hint>
      </View>
      {children}
    </View>
  );
}

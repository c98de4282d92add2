import type { ReactElement, ReactNode } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { Pressable, View } from '@app/platform/elements';
import { Avatar } from '@app/ui/avatar';
import type { Person } from '@contract/relations';
import styles from './posts.module.scss';

interface BylineProps {
  author: Person;
  time: string;
  avatarSize?: number;
  /** At the end of the line. */
  children?: ReactNode;
}

export function Byline({ author, time, avatarSize = 36, children }: BylineProps): ReactElement {
  const { id, name, avatarId, sex } = author;
  return (
    <View className={styles.byline}>
      <Pressable className={styles.author} onPress={() => void navigate('person', { id })}>
        <Avatar name={name} fileId={avatarId} sex={sex} size={avatarSize} />
        <View className={styles.who}>
          <View className={styles.name}>{name}</View>
          <View className={styles.time}>{formatRelativeTime(time)}</View>
        </View>
      </Pressable>
      {children}
    </View>
  );
}

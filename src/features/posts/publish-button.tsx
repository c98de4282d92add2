import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { Pressable } from '@app/platform/elements';
import { Icon } from '@app/ui/icon';
import styles from './posts.module.scss';

export function PublishButton(place: { circleId?: string; topicId?: string }): ReactElement {
  return (
    <Pressable
      label="发布动态"
      className={styles.publish}
      onPress={() => void navigate('publishPost', place)}
    >
      <Icon name="plus" size={26} />
    </Pressable>
  );
}

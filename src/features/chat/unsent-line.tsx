import type { ReactElement } from 'react';
import { View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { classNames } from '@app/ui/class-names';
import styles from './chat.module.scss';
import { MessageLine } from './message-line';
import type { Outbox, Unsent } from './outbox';

export function UnsentLine({ unsent, outbox }: { unsent: Unsent; outbox: Outbox }): ReactElement {
  const { failure, requestKey } = unsent;
  return (
    <MessageLine saying={unsent}>
      <View role="status" className={classNames(styles.state, failure && styles.failure)}>
        {failure ?? '发送中'}
      </View>
      {failure && (
        <View className={styles.remedies}>
          <Button variant="text" size="small" onPress={() => outbox.discard(requestKey)}>
            删除
          </Button>
          <Button variant="text" size="small" onPress={() => outbox.retry(requestKey)}>
            重发
          </Button>
        </View>
      )}
    </MessageLine>
  );
}

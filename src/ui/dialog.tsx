import { ScrollView, Text, View } from '@app/platform/elements';
import { Overlay } from '@app/platform/elements/overlay';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import styles from './dialog.module.scss';
import { IconButton } from './icon-button';

export interface DialogAction {
  text: string;
  onPress: () => void;
  primary?: boolean;
  loading?: boolean;
  disabled?: boolean;
}

interface DialogProps {
  open: boolean;
  title: string;
  /** Without it the dialog has no close button, and stays until an action closes it. */
  onClose?: () => void;
  actions?: DialogAction[];
  children: ReactNode;
}

export function Dialog({
  open,
  title,
  onClose,
  actions,
  children,
}: DialogProps): ReactElement | null {
  if (!open) return null;
  return (
    <Overlay label={title} onDismiss={onClose} className={styles.panel}>
      <Text heading={2} className={styles.title}>
        {title}
      </Text>
      <ScrollView className={styles.scroller}>
        <View className={styles.body}>{children}</View>
      </ScrollView>
      {actions && (
        <View className={styles.actions}>
          {actions.map(({ text, primary, ...button }) => (
            <Button
              key={text}
              variant={primary ? 'primary' : 'secondary'}
              block
              className={styles.action}
              {...button}
            >
              {text}
            </Button>
          ))}
        </View>
      )}
      {onClose && (
        <View className={styles.close}>
          <IconButton icon="close" label="关闭" onPress={onClose} />
        </View>
      )}
    </Overlay>
  );
}

import { TextInput, View } from '@app/platform/elements';
import type { TextInputProps } from '@app/platform/elements/types';
import { useElementId } from '@app/platform/elements/use-element-id';
import { type ReactElement, type ReactNode, useState } from 'react';
import { classNames } from './class-names';
import styles from './field.module.scss';
import { IconButton } from './icon-button';

interface FieldProps extends Omit<TextInputProps, 'errorId' | 'style'> {
  error?: string | null;
  /** Beside the input: a button that sends a code, a unit. */
  trailing?: ReactNode;
}

export function Field({ error, trailing, kind, className, ...input }: FieldProps): ReactElement {
  const errorId = useElementId();
  const [revealed, setRevealed] = useState(false);
  const isPassword = kind === 'password';

  return (
    <View className={className}>
      <View decorative className={styles.label}>
        {input.label}
      </View>
      <View className={classNames(styles.row, Boolean(error) && styles.invalid)}>
        <TextInput
          kind={isPassword && revealed ? 'text' : kind}
          errorId={error ? errorId : undefined}
          className={styles.input}
          {...input}
        />
        {isPassword && (
          <IconButton
            icon={revealed ? 'eye' : 'eye-off'}
            label={revealed ? '隐藏密码' : '显示密码'}
            className={styles.reveal}
            onPress={() => setRevealed(!revealed)}
          />
        )}
        {trailing && <View className={styles.trailing}>{trailing}</View>}
      </View>
      <View id={errorId} role={error ? 'alert' : undefined} className={styles.error}>
        {error}
      </View>
    </View>
  );
}

import { Pressable, Text, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import styles from './checkbox.module.scss';
import { classNames } from './class-names';
import { Icon } from './icon';

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  label: string;
  /** Shown in place of the label and outside the control, so it may hold links. */
  children?: ReactNode;
  disabled?: boolean;
  id?: string;
  className?: string;
}

export function Checkbox({
  onChange,
  children,
  className,
  ...control
}: CheckboxProps): ReactElement {
  const { checked, disabled, label } = control;
  return (
    <View className={classNames(styles.checkbox, disabled && styles.disabled, className)}>
      <Pressable
        role="checkbox"
        className={classNames(styles.control, Boolean(children) && styles.alone)}
        onPress={() => onChange(!checked)}
        {...control}
      >
        <View className={classNames(styles.box, checked && styles.checked)}>
          {checked && <Icon name="check" size={14} />}
        </View>
        {!children && <Text className={styles.caption}>{label}</Text>}
      </Pressable>
      {children && <View className={styles.caption}>{children}</View>}
    </View>
  );
}

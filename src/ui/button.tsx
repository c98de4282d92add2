import { Pressable, Text } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import styles from './button.module.scss';
import { classNames } from './class-names';
import { Icon, type IconName } from './icon';
import { Spinner } from './spinner';

export interface ButtonProps {
  children: ReactNode;
  onPress?: () => void;
  variant?: 'primary' | 'secondary' | 'outline' | 'text' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: IconName;
  /** Shows a spinner and ignores presses. */
  loading?: boolean;
  disabled?: boolean;
  block?: boolean;
  submit?: boolean;
  label?: string;
  id?: string;
  className?: string;
}

export function Button({
  children,
  variant = 'primary',
  size = 'medium',
  icon,
  loading,
  className,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <Pressable
      busy={loading}
      className={classNames(
        styles.button,
        styles[size],
        styles[variant],
        rest.block && styles.block,
        rest.disabled && styles.disabled,
        className,
      )}
      {...rest}
    >
      {loading ? <Spinner /> : icon && <Icon name={icon} size={size === 'large' ? 20 : 16} />}
      <Text className={classNames(styles.caption, (loading || icon) && styles.afterIcon)}>
        {children}
      </Text>
    </Pressable>
  );
}

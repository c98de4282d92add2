import { Pressable } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import { Icon, type IconName } from './icon';
import styles from './icon-button.module.scss';

interface IconButtonProps {
  icon: IconName;
  label: string;
  onPress: () => void;
  /** Of the icon; the button is always a fingertip wide. */
  size?: number;
  className?: string;
}

export function IconButton({ icon, size, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Pressable className={classNames(styles.iconButton, className)} {...rest}>
      <Icon name={icon} size={size} />
    </Pressable>
  );
}

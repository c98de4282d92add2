import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import type { IconName } from './icon-name';
import './icon-shapes.scss';

export type { IconName, TabIconName } from './icon-name';

interface IconProps {
  name: IconName;
  size?: number;
  /** Only for an icon that says something which no text beside it does. */
  label?: string;
  className?: string;
}

export function Icon({ name, size = 20, label, className }: IconProps): ReactElement {
  return (
    <View
      role={label ? 'img' : undefined}
      label={label}
      decorative={!label}
      className={classNames(`icon icon-${name}`, className)}
      style={{ width: `${size}px`, height: `${size}px` }}
    />
  );
}

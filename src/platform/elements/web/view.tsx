import type { ReactElement } from 'react';
import type { TextProps, ViewProps } from '../types';
import { chooseWithArrowKeys } from './arrow-keys';

export function View({ role, label, decorative, valueNow, ...rest }: ViewProps): ReactElement {
  const holdsChoices = role === 'tablist' || role === 'radiogroup';
  return (
    <div
      role={role}
      aria-label={label}
      aria-hidden={decorative}
      aria-valuenow={valueNow}
      onKeyDown={holdsChoices ? chooseWithArrowKeys : undefined}
      {...rest}
    />
  );
}

export function Text({ heading, id, className, style, children }: TextProps): ReactElement {
  const shared = { id, className, style, children };
  return heading ? <div role="heading" aria-level={heading} {...shared} /> : <span {...shared} />;
}

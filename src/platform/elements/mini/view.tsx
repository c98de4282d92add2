import { Text as TaroText, View as TaroView } from '@tarojs/components';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import type { TextProps, ViewProps } from '../types';

export function View({ role, label, id, className, style, children }: ViewProps): ReactElement {
  return (
    <TaroView
      id={id}
      ariaRole={role}
      ariaLabel={label}
      className={classNames('mini-element', className)}
      style={style}
    >
      {children}
    </TaroView>
  );
}

export function Text({ heading, selectable, className, ...rest }: TextProps): ReactElement {
  return (
    <TaroText
      userSelect={selectable}
      selectable={selectable}
      className={classNames('mini-element', heading !== undefined && 'mini-block', className)}
      {...rest}
    />
  );
}

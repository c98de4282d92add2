import { type ITouchEvent, View } from '@tarojs/components';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import type { PressableProps } from '../types';
import { useSubmit } from './form';

const PRESSED_LINGER_MS = 70;

export function Pressable({
  onPress,
  role = 'button',
  label,
  disabled,
  busy,
  submit,
  block,
  id,
  className,
  style,
  children,
}: PressableProps): ReactElement {
  const submitForm = useSubmit();
  const inactive = disabled || busy;

  function handleTap(event: ITouchEvent): void {
    event.stopPropagation();
    if (inactive) return;
    onPress?.();
    if (submit) submitForm?.();
  }

  return (
    <View
      id={id}
      ariaRole={role}
      ariaLabel={label}
      className={classNames('mini-element', block && 'mini-full-width', className)}
      style={style}
      hoverClass={inactive ? 'none' : 'mini-pressed'}
      hoverStayTime={PRESSED_LINGER_MS}
      hoverStopPropagation
      onClick={handleTap}
    >
      {children}
    </View>
  );
}

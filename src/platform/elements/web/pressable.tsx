import type { MouseEvent, ReactElement } from 'react';
import type { PressableProps } from '../types';

export function Pressable({
  onPress,
  role,
  label,
  selected,
  checked,
  expanded,
  current,
  busy,
  submit,
  block,
  style,
  ...rest
}: PressableProps): ReactElement {
  const isTab = role === 'tab';

  function handleClick(event: MouseEvent): void {
    event.stopPropagation();
    // Enter in a form clicks its submit button, so this also stops a second submission.
    if (busy) event.preventDefault();
    else onPress?.();
  }

  return (
    <button
      type={submit ? 'submit' : 'button'}
      role={role}
      aria-label={label}
      aria-selected={isTab ? selected : undefined}
      aria-pressed={isTab ? undefined : selected}
      aria-checked={checked}
      aria-expanded={expanded}
      aria-current={current || undefined}
      aria-busy={busy || undefined}
      tabIndex={isTab && !selected ? -1 : undefined}
      style={block ? { width: '100%', ...style } : style}
      onClick={handleClick}
      {...rest}
    />
  );
}

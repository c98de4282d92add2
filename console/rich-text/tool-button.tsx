import { Button, type ButtonProps } from 'antd';
import { forwardRef, type ReactElement } from 'react';

interface ToolButtonProps extends ButtonProps {
  label: string;
  /** Left out for a tool that is no switch. */
  isOn?: boolean;
}

/** Forwards its ref, by which a menu or a popover finds its place. */
export const ToolButton = forwardRef<HTMLButtonElement, ToolButtonProps>(function ToolButton(
  { label, isOn, ...button },
  ref,
): ReactElement {
  return (
    <Button
      {...button}
      ref={ref}
      size="small"
      color={isOn ? 'primary' : 'default'}
      variant={isOn ? 'filled' : 'text'}
      tabIndex={-1}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      // Keeps the selection in the text.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
});

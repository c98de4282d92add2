import { App, Button, type ButtonProps } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface ConfirmButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  children: string;
  /** Names the record, such as 删除“第一章”？ */
  question: string;
  /** What will follow. */
  consequence?: ReactNode;
  /** A mutation's `mutateAsync`. The dialog stays open until it settles. */
  onConfirm(): Promise<unknown>;
}

/** A button for an action that is hard to undo. */
export function ConfirmButton(props: ConfirmButtonProps): ReactElement {
  const { question, consequence, onConfirm, children, ...button } = props;
  const { modal } = App.useApp();

  function ask(): void {
    modal.confirm({
      title: question,
      content: consequence,
      okText: children,
      okButtonProps: { danger: button.danger },
      // The mutation has already shown its error.
      onOk: () => onConfirm().catch(() => undefined),
    });
  }

  return (
    <Button {...button} onClick={ask}>
      {children}
    </Button>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { ConfirmButton } from './confirm-button';
import { IN_ROW } from './drawer-button';

interface DeleteButtonProps {
  /** What kind of thing it is, such as 标签. */
  noun?: string;
  name: string;
  consequence?: ReactNode;
  onConfirm(): Promise<unknown>;
}

/** Among a row's actions. */
export function DeleteButton({
  noun = '',
  name,
  consequence = '删除后无法恢复。',
  onConfirm,
}: DeleteButtonProps): ReactElement {
  return (
    <ConfirmButton
      {...IN_ROW}
      danger
      question={`删除${noun}“${name}”？`}
      {...{ consequence, onConfirm }}
    >
      删除
    </ConfirmButton>
  );
}

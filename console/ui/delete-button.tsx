import type { ReactElement } from 'react';
import { ConfirmButton } from './confirm-button';
import { IN_ROW } from './drawer-button';

interface DeleteButtonProps {
  name: string;
  consequence?: string;
  onConfirm(): Promise<unknown>;
}

/** Among a row's actions. */
export function DeleteButton({
  name,
  consequence = '删除后无法恢复。',
  onConfirm,
}: DeleteButtonProps): ReactElement {
  return (
    <ConfirmButton {...IN_ROW} danger question={`删除“${name}”？`} {...{ consequence, onConfirm }}>
      删除
    </ConfirmButton>
  );
}

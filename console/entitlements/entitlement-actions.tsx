import { Button, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { extensionSchema, type EntitlementRow } from '@contract/entitlements';
import { useApiMutation } from '../lib/queries';
import { useShowBulkResult } from '../ui/bulk-result';
import { ConfirmButton } from '../ui/confirm-button';
import { EditDrawer } from '../ui/edit-drawer';
import { ExtensionFields, USUAL_EXTENSION } from './fields';

const extendFormSchema = z.object({ extension: extensionSchema });

interface EntitlementActionsProps {
  rows: EntitlementRow[];
  /** Given for a selection, and left out for the buttons of one row. */
  clearSelection?: () => void;
}

function nameOf([first, ...others]: EntitlementRow[]): string {
  if (first && others.length === 0) return `${first.learnerName}的“${first.productTitle}”`;
  return `所选的 ${others.length + 1} 条开通记录`;
}

export function EntitlementActions({
  rows,
  clearSelection,
}: EntitlementActionsProps): ReactElement {
  const [isExtending, setExtending] = useState(false);
  const extend = useApiMutation('POST /api/admin/entitlements/extend', { quiet: true });
  const revoke = useApiMutation('POST /api/admin/entitlements/revoke');
  const showResult = useShowBulkResult('条');

  const ids = rows.map(({ id }) => id);
  const look = clearSelection ? {} : ({ type: 'link', size: 'small' } as const);
  const live = rows.filter(({ state }) => state !== 'revoked');

  async function revokeRows(): Promise<void> {
    showResult('收回课程', await revoke.mutateAsync({ body: { ids } }));
    clearSelection?.();
  }

  return (
    <>
      <Button
        {...look}
        disabled={live.every(({ lastDay }) => lastDay === null)}
        onClick={() => setExtending(true)}
      >
        延期
      </Button>
      <ConfirmButton
        {...look}
        danger
        disabled={live.length === 0}
        question={`收回${nameOf(rows)}？`}
        consequence="收回后立即生效，学习记录会保留。同一门课程如果还有别的有效开通记录，学员仍然可以学习。"
        onConfirm={revokeRows}
      >
        收回
      </ConfirmButton>
      {isExtending && (
        <EditDrawer
          title="课程延期"
          saveText="确认延期"
          schema={extendFormSchema}
          values={{ extension: USUAL_EXTENSION }}
          onSave={({ extension }) => extend.mutateAsync({ body: { ids, extension } })}
          onSaved={(result) => {
            showResult('课程延期', result);
            clearSelection?.();
          }}
          onClose={() => setExtending(false)}
        >
          <Typography.Paragraph>为{nameOf(rows)}延期。</Typography.Paragraph>
          <ExtensionFields />
        </EditDrawer>
      )}
    </>
  );
}

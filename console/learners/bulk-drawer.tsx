import { Alert } from 'antd';
import type { ReactElement } from 'react';
import type { ApiInput } from '@contract/index';
import type { Audience } from '@contract/learners';
import { useApiMutation } from '../lib/queries';
import { useShowBulkResult } from '../ui/bulk-result';
import { EditDrawer } from '../ui/edit-drawer';
import type { BulkCall, BulkChange } from './bulk-changes';

interface BulkDrawerProps {
  change: BulkChange;
  audience: Audience;
  /** The audience in words. */
  whom: string;
  onDone?: () => void;
  onClose(): void;
}

export function BulkDrawer(props: BulkDrawerProps): ReactElement {
  const { change, audience, whom, onDone, onClose } = props;
  const apply = useApiMutation(change.call, { quiet: true });
  const showResult = useShowBulkResult('人');

  return (
    <EditDrawer
      title={change.title}
      saveText={`确认${change.title}`}
      schema={change.schema}
      values={change.values ?? {}}
      // The change's own schema has checked the rest of its call's body.
      onSave={(values) =>
        apply.mutateAsync({ body: { ...values, audience } } as ApiInput<BulkCall>)
      }
      onSaved={(result) => {
        showResult(change.title, result);
        onDone?.();
      }}
      onClose={onClose}
    >
      <Alert
        type={change.isDestructive ? 'warning' : 'info'}
        title={`将处理：${whom}`}
        description={change.consequence}
        style={{ marginBottom: 24 }}
      />
      {change.fields}
    </EditDrawer>
  );
}

import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { grantTermsSchema } from '@contract/entitlements';
import type { LearnerSectionProps } from '../lib/learner-section';
import { useApiMutation } from '../lib/queries';
import { useCan } from '../lib/session';
import { EditDrawer } from '../ui/edit-drawer';
import { RecordList } from '../ui/record-list';
import { ENTITLEMENT_COLUMNS } from './columns';
import { EntitlementActions } from './entitlement-actions';
import { GrantFields } from './fields';

export default function AccessSection({ learner }: LearnerSectionProps): ReactElement {
  const mayManage = useCan('entitlements.manage');
  const [isGranting, setGranting] = useState(false);
  const grant = useApiMutation('POST /api/admin/entitlements/grant', {
    done: '已开通',
    quiet: true,
  });
  const grantButton = (
    <Button type="primary" onClick={() => setGranting(true)}>
      开通课程
    </Button>
  );

  return (
    <>
      <RecordList
        call="GET /api/admin/learners/{id}/entitlements"
        params={{ id: learner.id }}
        name="开通记录"
        section={{ title: '开通记录', actions: mayManage && grantButton }}
        keyOf={(row) => row.id}
        columns={ENTITLEMENT_COLUMNS}
        rowActions={mayManage ? (row) => <EntitlementActions rows={[row]} /> : undefined}
      />
      {isGranting && (
        <EditDrawer
          title={`为${learner.name}开通课程`}
          saveText="确认开通"
          schema={grantTermsSchema}
          values={{}}
          onSave={(terms) => grant.mutateAsync({ body: { ...terms, userId: learner.id } })}
          onClose={() => setGranting(false)}
        >
          <GrantFields hint="员工已经开通过这门课程的，有效期会改成这里指定的日期，可用来改正填错的日期。" />
        </EditDrawer>
      )}
    </>
  );
}

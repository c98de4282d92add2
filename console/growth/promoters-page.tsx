import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import {
  COMMISSION_KINDS,
  COMMISSION_STATES,
  decisionSchema,
  PROMOTER_STATES,
  type CommissionRow,
  type PromoterRow,
} from '@contract/promoters';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatDay, formatYuan } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { stateColumn } from '../ui/columns';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { SAVED } from './campaign-page';

const PROMOTER_COLUMNS: Column<PromoterRow>[] = [
  ...PERSON_COLUMNS,
  { title: '申请', value: ({ realName, intro }) => [realName, intro].filter(Boolean).join('：') },
  stateColumn(PROMOTER_STATES, { waiting: 'warning', approved: 'success' }),
  { title: '客户', align: 'right', value: ({ customerCount }) => customerCount },
  { title: '累计佣金', align: 'right', value: ({ earnedFen }) => formatYuan(earnedFen) },
];

const COMMISSION_COLUMNS: Column<CommissionRow>[] = [
  ...PERSON_COLUMNS.slice(0, 1),
  { title: '类型', value: ({ kind, percent }) => `${COMMISSION_KINDS[kind]} ${percent}%` },
  { title: '商品', value: ({ title }) => title },
  { title: '购买人', value: ({ buyerName }) => buyerName },
  { title: '订单号', value: ({ orderNumber }) => orderNumber, exportOnly: true },
  { title: '金额（元）', align: 'right', value: ({ amountFen }) => amountFen / 100 },
  { title: '待扣回（元）', align: 'right', value: ({ owedFen }) => owedFen / 100 },
  { title: '结算日', value: ({ dueAt }) => formatDay(dueAt) },
  stateColumn(COMMISSION_STATES, { pending: 'warning', settled: 'success' }),
];

function Decisions({ promoter: { userId, name, state } }: { promoter: PromoterRow }): ReactElement {
  const accept = useApiMutation('PUT /api/admin/promoters/{id}', { done: '已通过' });
  const refuse = useApiMutation('PUT /api/admin/promoters/{id}', SAVED);
  const params = { id: userId };
  const verb = state === 'waiting' ? '驳回' : '停用';
  const refusal = (onClose: () => void): ReactElement => (
    <EditDrawer
      title={`${verb}${name}`}
      saveText={verb}
      schema={decisionSchema}
      values={{ state: state === 'waiting' ? 'refused' : 'stopped' }}
      onSave={(body) => refuse.mutateAsync({ params, body })}
      onClose={onClose}
    >
      <Form.Item name="reason" label="原因" required extra="会通知本人。已有的佣金照常结算。">
        <Input />
      </Form.Item>
    </EditDrawer>
  );
  return (
    <>
      {state !== 'approved' && (
        <ConfirmButton
          {...IN_ROW}
          question={`让${name}成为推广员？`}
          consequence="之后其客户的订单会产生佣金。"
          onConfirm={() => accept.mutateAsync({ params, body: { state: 'approved' } })}
        >
          {state === 'stopped' ? '恢复' : '通过'}
        </ConfirmButton>
      )}
      {(state === 'waiting' || state === 'approved') && (
        <DrawerButton {...IN_ROW} danger drawer={refusal}>
          {verb}
        </DrawerButton>
      )}
    </>
  );
}

export function PromotersPage(): ReactElement {
  return (
    <PageFrame title="推广员" description="待审核的排在最前面。">
      <RecordList
        call="GET /api/admin/promoters"
        name="推广员"
        columns={PROMOTER_COLUMNS}
        keyOf={({ userId }) => userId}
        filters={[
          { name: 'keyword', label: '搜索姓名或手机号', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: optionsOf(PROMOTER_STATES) },
        ]}
        rowActions={(promoter) => <Decisions promoter={promoter} />}
      />
    </PageFrame>
  );
}

export function CommissionsPage(): ReactElement {
  return (
    <PageFrame
      title="佣金明细"
      description="到账后才退款的，从余额扣回；余额不够，就从之后的进账里扣。"
    >
      <RecordList
        call="GET /api/admin/commissions"
        name="佣金"
        columns={COMMISSION_COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'state', label: '状态', kind: 'select', options: optionsOf(COMMISSION_STATES) },
        ]}
      />
    </PageFrame>
  );
}

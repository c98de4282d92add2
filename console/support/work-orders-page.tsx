import { Flex, Form, Input, Pagination } from 'antd';
import { useState, type ReactElement } from 'react';
import {
  dialogueDraftSchema,
  WORK_ORDER_LIMITS,
  WORK_ORDER_STATES,
  type WorkOrderRow,
} from '@contract/work-orders';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { stateColumn } from '../ui/columns';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { excerptColumn } from '../ui/excerpt-column';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { PhotoRow } from '../ui/photo-row';
import { QueryView } from '../ui/query-view';
import { RecordList } from '../ui/record-list';
import { Bubble } from './bubble';

const PAGE_SIZE = 20;

const COLUMNS: Column<WorkOrderRow>[] = [
  excerptColumn('反馈', ({ text }) => text),
  { title: '类型', value: ({ categoryName }) => categoryName },
  ...PERSON_COLUMNS,
  { title: '联系方式', value: ({ contact }) => contact, exportOnly: true },
  stateColumn(WORK_ORDER_STATES, { waiting: 'warning', answered: 'success' }),
  { title: '评分', align: 'right', value: ({ rating }) => rating },
  { title: '更新时间', value: ({ updatedAt }) => formatTime(updatedAt) },
];

function Dialogue({ workOrder: { id, name } }: { workOrder: WorkOrderRow }): ReactElement {
  const [PageIndex, setPageIndex] = useState(1);
  const messages = useApiQuery('GET /api/admin/work-orders/{id}/messages', {
    params: { id },
    query: { PageIndex, PageSize: PAGE_SIZE },
  });
  return (
    <QueryView query={messages}>
      {({ items, total }) => (
        <Flex vertical gap={12} style={{ marginBottom: 16, padding: 12, background: '#f5f5f5' }}>
          {items.map(({ id: key, isFromStaff, createdAt, text, photos }) => (
            <Bubble
              key={key}
              name={isFromStaff ? '客服' : name}
              time={createdAt}
              isFromStaff={isFromStaff}
            >
              {text}
              <PhotoRow urls={photos.map(({ url }) => url)} size={80} />
            </Bubble>
          ))}
          <Pagination
            simple
            hideOnSinglePage
            showSizeChanger={false}
            pageSize={PAGE_SIZE}
            current={PageIndex}
            total={total}
            onChange={setPageIndex}
          />
        </Flex>
      )}
    </QueryView>
  );
}

function ReplyDrawer({
  workOrder,
  onClose,
}: {
  workOrder: WorkOrderRow;
  onClose(): void;
}): ReactElement {
  const { id, name, categoryName, contact, state } = workOrder;
  const reply = useApiMutation('POST /api/admin/work-orders/{id}/messages', {
    done: '已回复',
    quiet: true,
  });
  const hint =
    state === 'closed'
      ? '已关闭，不能再回复。'
      : `学员会收到通知。${contact && `留下的联系方式：${contact}`}`;
  return (
    <EditDrawer
      title={`${name}：${categoryName}`}
      width={600}
      saveText="发送回复"
      schema={dialogueDraftSchema}
      values={{ text: '', photoIds: [] }}
      onSave={(body) => reply.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <Dialogue workOrder={workOrder} />
      <Form.Item name="text" label="回复" required extra={hint}>
        <Input.TextArea
          disabled={state === 'closed'}
          maxLength={WORK_ORDER_LIMITS.length}
          autoSize={{ minRows: 4 }}
        />
      </Form.Item>
    </EditDrawer>
  );
}

export function WorkOrdersPage(): ReactElement {
  const close = useApiMutation('POST /api/admin/work-orders/{id}/close', { done: '已关闭' });
  return (
    <PageFrame title="意见反馈" description="学员提交的工单。筛选“待回复”时，等得最久的排在最前。">
      <RecordList
        call="GET /api/admin/work-orders"
        name="反馈"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '搜索内容或学员', kind: 'search' },
          { name: 'state', label: '状态', kind: 'select', options: optionsOf(WORK_ORDER_STATES) },
        ]}
        rowActions={(workOrder) => (
          <>
            <DrawerButton
              {...IN_ROW}
              drawer={(onClose) => <ReplyDrawer {...{ workOrder, onClose }} />}
            >
              {workOrder.state === 'closed' ? '查看' : '回复'}
            </DrawerButton>
            {workOrder.state !== 'closed' && (
              <ConfirmButton
                {...IN_ROW}
                question="关闭这条反馈？"
                consequence="双方都不能再留言，学员会被邀请评价。"
                onConfirm={() => close.mutateAsync({ params: { id: workOrder.id } })}
              >
                关闭
              </ConfirmButton>
            )}
          </>
        )}
      />
    </PageFrame>
  );
}

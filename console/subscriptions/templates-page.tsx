import { PlusOutlined } from '@ant-design/icons';
import { Card, Flex, Table, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { PUSHES } from '@contract/pushes';
import { CHANNEL_NAMES, type MessageTemplate } from '@contract/subscriptions';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { EditTemplateDrawer, NewTemplateDrawer } from './template-drawer';

function TemplateActions({ template }: { template: MessageTemplate }): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/message-templates/{id}', { done: '已删除' });
  return (
    <Flex>
      <DrawerButton
        type="link"
        size="small"
        drawer={(onClose) => <EditTemplateDrawer template={template} onClose={onClose} />}
      >
        修改
      </DrawerButton>
      <ConfirmButton
        danger
        type="link"
        size="small"
        question={`删除“${PUSHES[template.pushId].name}”的模板？`}
        consequence={`学员将不再从${CHANNEL_NAMES[template.platform]}收到这类提醒，系统消息不受影响。`}
        onConfirm={() => remove.mutateAsync({ params: { id: template.id } })}
      >
        删除
      </ConfirmButton>
    </Flex>
  );
}

const COLUMNS: TableColumnsType<MessageTemplate> = [
  { title: '消息类型', render: (_, { pushId }) => PUSHES[pushId].name },
  { title: '平台', render: (_, { platform }) => CHANNEL_NAMES[platform] },
  { title: '模板 ID', dataIndex: 'templateId' },
  {
    title: '字段',
    render: (_, { fields }) =>
      fields.map(({ key, value }) => <div key={key}>{`${key}：${value}`}</div>),
  },
  {
    title: '最近的发送问题',
    render: (_, { lastFailure, lastFailedAt }) =>
      lastFailure ? (
        <Typography.Text type="danger">{`${formatTime(lastFailedAt)} ${lastFailure}`}</Typography.Text>
      ) : (
        '—'
      ),
  },
  { title: '操作', width: 72, render: (_, template) => <TemplateActions template={template} /> },
];

export function TemplatesPage(): ReactElement {
  const templates = useApiQuery('GET /api/admin/message-templates');
  return (
    <PageFrame
      title="消息模板"
      description="先在小程序或公众号的后台选用一次性订阅模板，再登记到这里。学员每订阅一次，可以收到一次提醒。"
      actions={
        <DrawerButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          drawer={(onClose) => <NewTemplateDrawer onClose={onClose} />}
        >
          添加模板
        </DrawerButton>
      }
    >
      <QueryView query={templates}>
        {(rows) => (
          <Card>
            <Table
              rowKey="id"
              columns={COLUMNS}
              dataSource={rows}
              pagination={false}
              locale={{ emptyText: '还没有模板，学员只会在“系统消息”里收到通知' }}
            />
          </Card>
        )}
      </QueryView>
    </PageFrame>
  );
}

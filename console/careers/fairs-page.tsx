import { Form, Input, Switch } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { fairEditSchema, type Fair } from '@contract/job-fairs';
import { ImageInput } from '../files/image-input';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { InstantInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const PHASES = { coming: '报名中', running: '进行中', ended: '已结束' };

const COLUMNS: Column<Fair>[] = [
  {
    title: '招聘会',
    value: ({ title }) => title,
    render: ({ id, title }) => <Link to={`/job-fairs/${id}`}>{title}</Link>,
  },
  { title: '开始时间', value: ({ startsAt }) => formatTime(startsAt) },
  { title: '状态', value: ({ isPublished, phase }) => (isPublished ? PHASES[phase] : '未发布') },
  { title: '企业', align: 'right', value: ({ companyCount }) => companyCount },
  { title: '求职者', align: 'right', value: ({ seekerCount }) => seekerCount },
];

function FairDrawer({ fair, onClose }: { fair?: Fair; onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/job-fairs', { done: '已新建', quiet: true });
  const save = useApiMutation('PUT /api/admin/job-fairs/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title={fair ? '编辑招聘会' : '新建招聘会'}
      schema={fairEditSchema}
      values={fair ?? { isPublished: true, version: 1 }}
      onSave={(body): Promise<unknown> =>
        fair ? save.mutateAsync({ params: { id: fair.id }, body }) : create.mutateAsync({ body })
      }
      onClose={onClose}
    >
      <Form.Item name="title" label="名称" required>
        <Input />
      </Form.Item>
      <Form.Item name="startsAt" label="开始时间" required>
        <InstantInput />
      </Form.Item>
      <Form.Item
        name="endsAt"
        label="结束时间"
        required
        extra="结束前都可以报名。报名者在结束前投递参会职位，计入本场。"
      >
        <InstantInput />
      </Form.Item>
      <Form.Item name="address" label="地点" required>
        <Input placeholder="线上招聘会可以写“线上”" />
      </Form.Item>
      <Form.Item name="intro" label="介绍">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
      <Form.Item name="coverId" label="封面">
        <ImageInput ratio={16 / 9} />
      </Form.Item>
      <Form.Item
        name="isPublished"
        label="发布"
        extra="取消发布，或修改开始时间和地点，会通知已报名的人。"
      >
        <Switch />
      </Form.Item>
    </EditDrawer>
  );
}

export function FairsPage(): ReactElement {
  const remove = useApiMutation('DELETE /api/admin/job-fairs/{id}', { done: '已删除' });
  return (
    <PageFrame
      title="招聘会"
      description="点名称进入现场页，在那里签到和看结果。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <FairDrawer onClose={onClose} />}>
          新建招聘会
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/job-fairs"
        name="招聘会"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        rowActions={(fair) => (
          <>
            <DrawerButton {...IN_ROW} drawer={(onClose) => <FairDrawer {...{ fair, onClose }} />}>
              编辑
            </DrawerButton>
            <DeleteButton
              name={fair.title}
              onConfirm={() => remove.mutateAsync({ params: { id: fair.id } })}
            />
          </>
        )}
      />
    </PageFrame>
  );
}

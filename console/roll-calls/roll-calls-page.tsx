import { Form, Input, Tag } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { MAX_ROLL_CALL_MINUTES, newRollCallSchema, type RollCallRow } from '@contract/roll-calls';
import { COURSE_FILTER } from '../courses/course-filter';
import { formatTime, schoolTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { WholeNumberInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const stateOf = ({ isOpen }: RollCallRow): string => (isOpen ? '签到中' : '已结束');

const COLUMNS: Column<RollCallRow>[] = [
  { title: '课次', value: ({ title }) => title },
  { title: '课程', value: ({ courseTitle }) => courseTitle },
  {
    title: '状态',
    value: stateOf,
    render: (row) => <Tag color={row.isOpen ? 'success' : undefined}>{stateOf(row)}</Tag>,
  },
  { title: '已签到', align: 'right', value: ({ presentCount }) => presentCount },
  { title: '发起时间', value: ({ createdAt }) => formatTime(createdAt) },
];

function OpenDrawer({ onClose }: { onClose(): void }): ReactElement {
  const open = useApiMutation('POST /api/admin/roll-calls', { quiet: true });
  const navigate = useNavigate();
  return (
    <EditDrawer
      title="发起签到"
      saveText="开始签到"
      schema={newRollCallSchema}
      values={{ title: schoolTime().format('M 月 D 日的课'), minutes: 15 }}
      onSave={(body) => open.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/roll-calls/${id}`)}
      onClose={onClose}
    >
      <Form.Item name="courseId" label="课程" required extra="只有这门课程的学员能签到。">
        <ProductSelect type="course" />
      </Form.Item>
      <Form.Item name="title" label="课次" required>
        <Input />
      </Form.Item>
      <Form.Item name="minutes" label="签到时长" required>
        <WholeNumberInput min={1} max={MAX_ROLL_CALL_MINUTES} suffix="分钟" />
      </Form.Item>
    </EditDrawer>
  );
}

export function RollCallsPage(): ReactElement {
  return (
    <PageFrame
      title="课堂签到"
      description="面授时把二维码投到屏幕上，学员扫码签到。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <OpenDrawer onClose={onClose} />}>
          发起签到
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/roll-calls"
        name="课堂签到"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[COURSE_FILTER]}
        rowActions={({ id }) => <Link to={`/roll-calls/${id}`}>考勤</Link>}
      />
    </PageFrame>
  );
}

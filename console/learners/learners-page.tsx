import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { HELD_TYPES } from '@contract/entitlements';
import type { Learner, LearnerFilter } from '@contract/learners';
import { formatDay, formatTime } from '../lib/format';
import { useCan } from '../lib/session';
import { ProductSelect } from '../products/product-select';
import { DrawerButton } from '../ui/drawer-button';
import type { Filter } from '../ui/filter-row';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { EveryMatchActions, SelectionActions, usePermittedChanges } from './bulk-actions';
import { LearnerTags, stateLabelOf, StateTags } from './labels';
import { AddLearnerDrawer } from './profile-drawers';
import { TagSelect } from './tag-inputs';

const COLUMNS: Column<Learner>[] = [
  {
    title: '姓名',
    value: (row) => row.name,
    render: ({ id, name }) => <Link to={`/learners/${id}`}>{name}</Link>,
  },
  { title: '手机号', value: (row) => row.phone },
  { title: '学号', value: (row) => row.studentNumber },
  {
    title: '标签',
    value: ({ tags }) => tags.map(({ name }) => name).join('、'),
    render: (row) => <LearnerTags learner={row} maxWidth={260} />,
  },
  { title: '状态', value: stateLabelOf, render: (row) => <StateTags learner={row} /> },
  { title: '有效课程', value: (row) => row.courseCount, align: 'right' },
  { title: '最近学习', value: (row) => formatTime(row.lastStudiedAt) },
  { title: '注册日期', value: (row) => formatDay(row.createdAt) },
  { title: '备注', value: (row) => row.note, exportOnly: true },
];

const filtersFor = (seesPhones: boolean): Filter<keyof LearnerFilter>[] => [
  { kind: 'search', name: 'keyword', label: `姓名、${seesPhones ? '' : '完整'}手机号或学号` },
  { kind: 'custom', name: 'tagId', label: '标签', render: (props) => <TagSelect {...props} /> },
  {
    kind: 'custom',
    name: 'productId',
    label: '课程',
    render: (props) => <ProductSelect {...props} type={HELD_TYPES} />,
  },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'normal', label: '正常' },
      { value: 'frozen', label: '已冻结' },
    ],
  },
  { kind: 'day', name: 'signedUpFrom', label: '注册日期从' },
  { kind: 'day', name: 'signedUpTo', label: '注册日期到' },
];

export function LearnersPage(): ReactElement {
  const navigate = useNavigate();
  const mayManage = useCan('learners.manage');
  const seesPhones = useCan('learners.phones');
  const mayChangeInBulk = usePermittedChanges().length > 0;

  const actions = (
    <>
      {mayChangeInBulk && <EveryMatchActions />}
      <Button onClick={() => void navigate('/learners/tags')}>学员标签</Button>
      {mayManage && (
        <>
          <Button onClick={() => void navigate('/learners/import')}>导入名单</Button>
          <DrawerButton
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            drawer={(onClose) => <AddLearnerDrawer onClose={onClose} />}
          >
            添加学员
          </DrawerButton>
        </>
      )}
    </>
  );

  return (
    <PageFrame title="学员" actions={actions}>
      <RecordList
        call="GET /api/admin/learners"
        name="学员"
        keyOf={(row) => row.id}
        columns={COLUMNS}
        filters={filtersFor(seesPhones)}
        bulkActions={
          mayChangeInBulk
            ? (rows, clear) => <SelectionActions learners={rows} onDone={clear} />
            : undefined
        }
      />
    </PageFrame>
  );
}

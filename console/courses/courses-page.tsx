import { Flex, Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { newCourseSchema, type CourseRow } from '@contract/courses-staff';
import { FolderImportButton } from '../course-import/folder-import-button';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { useCan } from '../lib/session';
import { describePrice } from '../products/describe-price';
import { ProductCover } from '../products/product-cover';
import { TitleField } from '../products/product-fields';
import { ProductStateTag, STATE_LABELS, STATE_OPTIONS } from '../products/product-state';
import { useTags } from '../products/use-tags';
import { StaffSelect } from '../staff/staff-select';
import { SubjectSelect } from '../subjects/subject-select';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Filter } from '../ui/filter-row';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { CourseActions } from './course-actions';

const COLUMNS: Column<CourseRow>[] = [
  {
    title: '课程',
    value: ({ title }) => title,
    render: ({ id, title, coverId, teacherNames }) => (
      <Flex align="center" gap={12}>
        <ProductCover coverId={coverId} />
        <Flex vertical style={{ maxWidth: 320 }}>
          <Link to={`/courses/${id}`}>{title}</Link>
          <Typography.Text type="secondary">{teacherNames.join('、')}</Typography.Text>
        </Flex>
      </Flex>
    ),
  },
  { title: '讲师', value: ({ teacherNames }) => teacherNames.join('、'), exportOnly: true },
  { title: '科目', value: ({ subjectName }) => subjectName },
  {
    title: '价格（元）',
    value: ({ priceFen }) => priceFen / 100,
    render: describePrice,
    align: 'right',
  },
  {
    title: '状态',
    value: ({ state }) => STATE_LABELS[state],
    render: ({ state }) => <ProductStateTag state={state} />,
  },
  { title: '课时', value: ({ lessonCount }) => lessonCount, align: 'right' },
  { title: '学员', value: ({ learnerCount }) => learnerCount, align: 'right' },
  { title: '创建时间', value: ({ createdAt }) => formatTime(createdAt), exportOnly: true },
];

const PRICE_OPTIONS = [
  { value: 'free', label: '免费' },
  { value: 'paid', label: '付费' },
];

const TEACHER_FILTER: Filter<'teacherId'> = {
  name: 'teacherId',
  label: '讲师',
  kind: 'custom',
  render: (input) => <StaffSelect {...input} />,
};

function NewCourseDrawer({ onClose }: { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const create = useApiMutation('POST /api/admin/courses', { quiet: true });
  return (
    <EditDrawer
      title="新建课程"
      saveText="创建草稿"
      schema={newCourseSchema}
      values={{ title: '', subjectId: null }}
      onSave={(body) => create.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/courses/${id}`)}
      onClose={onClose}
    >
      <TitleField />
      <Form.Item
        name="subjectId"
        label="科目"
        extra="课时、封面和价格在下一步填写。发布之前学员看不到。"
      >
        <SubjectSelect />
      </Form.Item>
    </EditDrawer>
  );
}

export function CoursesPage(): ReactElement {
  const seesAll = useCan('courses.all');
  const tagOptions = useTags().map(({ id, name }) => ({ value: id, label: name }));

  return (
    <PageFrame
      title="课程"
      description={seesAll ? undefined : '这里是你任教的课程。'}
      actions={
        <>
          <FolderImportButton />
          <DrawerButton type="primary" drawer={(onClose) => <NewCourseDrawer onClose={onClose} />}>
            新建课程
          </DrawerButton>
        </>
      }
    >
      <RecordList
        call="GET /api/admin/courses"
        name="课程"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '课程名称', kind: 'search' },
          {
            name: 'subjectId',
            label: '科目',
            kind: 'custom',
            render: (input) => (
              <SubjectSelect {...input} onChange={(id) => input.onChange?.(id ?? undefined)} />
            ),
          },
          { name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS },
          { name: 'price', label: '价格', kind: 'select', options: PRICE_OPTIONS },
          { name: 'tagId', label: '标签', kind: 'select', options: tagOptions },
          ...(seesAll ? [TEACHER_FILTER] : []),
        ]}
        rowActions={(course) => <CourseActions course={course} isInline />}
      />
    </PageFrame>
  );
}

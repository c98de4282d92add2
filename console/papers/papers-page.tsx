import { Button, Flex, Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { PAPER_TYPES } from '@contract/papers';
import { newPaperSchema, type PaperRow } from '@contract/papers-staff';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { describePrice } from '../products/describe-price';
import { TitleField } from '../products/product-fields';
import { ProductStateTag, STATE_LABELS, STATE_OPTIONS } from '../products/product-state';
import { SubjectSelect } from '../subjects/subject-select';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { PaperActions } from './paper-actions';
import { TypeField } from './type-field';

function describeWindow({ startsAt, endsAt }: PaperRow): string {
  return [startsAt && `${formatTime(startsAt)} 起`, endsAt && `${formatTime(endsAt)} 止`]
    .filter(Boolean)
    .join('，');
}

const COLUMNS: Column<PaperRow>[] = [
  {
    title: '试卷',
    value: ({ title }) => title,
    render: (paper) => (
      <Flex vertical style={{ maxWidth: 360 }}>
        <Link to={`/papers/${paper.id}`}>{paper.title}</Link>
        <Typography.Text type="secondary">
          {[paper.subjectName, describeWindow(paper)].filter(Boolean).join(' · ')}
        </Typography.Text>
      </Flex>
    ),
  },
  { title: '科目', value: ({ subjectName }) => subjectName, exportOnly: true },
  { title: '开放时间', value: describeWindow, exportOnly: true },
  { title: '类型', value: ({ type }) => PAPER_TYPES[type] },
  { title: '题数', value: ({ questionCount }) => questionCount, align: 'right' },
  { title: '总分', value: ({ fullMarks }) => fullMarks, align: 'right' },
  { title: '时长（分钟）', value: ({ durationMinutes }) => durationMinutes, exportOnly: true },
  {
    title: '参加方式',
    value(paper) {
      if (!paper.isListed) return '仅限大赛';
      return paper.type === 'chapter' ? '随课程' : describePrice(paper);
    },
  },
  {
    title: '状态',
    value: ({ state }) => STATE_LABELS[state],
    render: ({ state }) => <ProductStateTag state={state} />,
  },
  {
    title: '作答人次',
    value: ({ attemptCount }) => attemptCount,
    render: ({ id, attemptCount }) =>
      attemptCount > 0 ? <Link to={`/papers/${id}/results`}>{attemptCount}</Link> : 0,
    align: 'right',
  },
];

function NewPaperDrawer({ onClose }: { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const create = useApiMutation('POST /api/admin/papers', { quiet: true });
  return (
    <EditDrawer
      title="新建试卷"
      saveText="创建草稿"
      schema={newPaperSchema}
      values={{ title: '', subjectId: null, type: 'mock' }}
      onSave={(body) => create.mutateAsync({ body })}
      onSaved={({ id }) => void navigate(`/papers/${id}`)}
      onClose={onClose}
    >
      <TitleField />
      <TypeField />
      <Form.Item
        name="subjectId"
        label="科目"
        extra="题目、时长和价格在下一步填写。发布之前学员看不到。"
      >
        <SubjectSelect />
      </Form.Item>
    </EditDrawer>
  );
}

export function PapersPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <PageFrame
      title="试卷"
      description="从题库选题或按规则抽题。已有 Word 或 Excel 试卷的，导入后可以直接生成试卷。"
      actions={
        <>
          <Button onClick={() => void navigate('/question-imports/new')}>从文件导入</Button>
          <DrawerButton type="primary" drawer={(onClose) => <NewPaperDrawer onClose={onClose} />}>
            新建试卷
          </DrawerButton>
        </>
      }
    >
      <RecordList
        call="GET /api/admin/papers"
        name="试卷"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '试卷名称', kind: 'search' },
          {
            name: 'subjectId',
            label: '科目',
            kind: 'custom',
            render: (input) => (
              <SubjectSelect {...input} onChange={(id) => input.onChange?.(id ?? undefined)} />
            ),
          },
          { name: 'type', label: '类型', kind: 'select', options: optionsOf(PAPER_TYPES) },
          { name: 'state', label: '状态', kind: 'select', options: STATE_OPTIONS },
        ]}
        rowActions={(paper) => <PaperActions paper={paper} isInline />}
      />
    </PageFrame>
  );
}

import { Flex, Segmented, Table, Tag, Typography, type TableColumnsType } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { RosterEntry, RosterPreview, RosterRow } from '@contract/rosters';
import { placeOf } from './downloads';

type Outcome = RosterRow['outcome'];

const OUTCOMES: Record<Outcome, { label: string; color?: string }> = {
  new: { label: '新学员', color: 'success' },
  existing: { label: '已有账号', color: 'processing' },
  repeated: { label: '与前面合并' },
  rejected: { label: '不能导入', color: 'error' },
};
const ENTRY_COLUMN_COUNT = 5;

function describeExpiry({ grants: [grant] }: RosterEntry): string {
  if (!grant) return '';
  return grant.lastDay === undefined ? '按课程的设置' : (grant.lastDay ?? '永久有效');
}

/** A rejected row shows its reason across the columns of the entry that it could not become. */
function columnsOf(preview: RosterPreview): TableColumnsType<RosterRow> {
  const entryColumn = (
    title: string,
    show: (entry: RosterEntry) => string,
  ): TableColumnsType<RosterRow>[number] => ({
    title,
    onCell: (row) => ({ colSpan: row.outcome === 'rejected' ? 0 : 1 }),
    render: (_, row) => row.outcome !== 'rejected' && (show(row.entry) || '—'),
  });
  const phoneOrReason = (row: RosterRow): ReactNode =>
    row.outcome === 'rejected' ? (
      <Flex vertical>
        <Typography.Text type="danger">{row.reason}</Typography.Text>
        <Typography.Text type="secondary">{row.cells.filter(Boolean).join(' · ')}</Typography.Text>
      </Flex>
    ) : (
      row.entry.phone
    );

  return [
    { title: '位置', width: 150, render: (_, row) => placeOf(preview, row) },
    {
      title: '结果',
      width: 120,
      render: (_, { outcome }) => (
        <Tag color={OUTCOMES[outcome].color}>{OUTCOMES[outcome].label}</Tag>
      ),
    },
    {
      title: '手机号',
      onCell: (row) => ({ colSpan: row.outcome === 'rejected' ? ENTRY_COLUMN_COUNT : 1 }),
      render: (_, row) => phoneOrReason(row),
    },
    entryColumn('姓名', ({ name }) => name),
    entryColumn('课程', ({ grants }) =>
      grants.map(({ productId }) => preview.productTitles[productId]).join('、'),
    ),
    entryColumn('有效期至', describeExpiry),
    entryColumn('标签', ({ tags }) => tags.join('、')),
  ];
}

export function RowsTable({
  preview,
  isLoading,
}: {
  preview: RosterPreview;
  isLoading: boolean;
}): ReactElement {
  const [shown, setShown] = useState<Outcome | 'all'>('all');
  const rowsWith = (outcome: string): RosterRow[] =>
    preview.rows.filter((row) => outcome === 'all' || row.outcome === outcome);
  const choices = Object.entries({ all: { label: '全部' }, ...OUTCOMES }).map(
    ([value, { label }]) => ({
      value: value as typeof shown,
      label: `${label} ${rowsWith(value).length}`,
    }),
  );

  return (
    <Flex vertical gap={16}>
      <Segmented
        options={choices}
        value={shown}
        onChange={setShown}
        style={{ alignSelf: 'start' }}
      />
      <Table
        key={shown}
        size="middle"
        loading={isLoading}
        rowKey={({ sheet, number }) => `${sheet}-${number}`}
        columns={columnsOf(preview)}
        dataSource={rowsWith(shown)}
        pagination={{ defaultPageSize: 20, hideOnSinglePage: preview.rows.length <= 20 }}
        locale={{
          emptyText: preview.rows.length === 0 ? '表格里没有可以读取的学员' : '没有这样的行',
        }}
      />
    </Flex>
  );
}

import { Card, Flex, Select, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { RosterField, RosterSheet } from '@contract/rosters';

const FIELD_OPTIONS: { value: RosterField; label: string }[] = [
  { value: 'phone', label: '手机号' },
  { value: 'name', label: '姓名' },
  { value: 'courses', label: '课程' },
  { value: 'expiry', label: '有效期至' },
  { value: 'tags', label: '标签' },
  { value: 'ignored', label: '不导入' },
];
const COLUMN_WIDTH = 160;

/** Choosing a field that a row has only one of takes it from the column that had it. */
function assign(fields: RosterField[], column: number, chosen: RosterField): RosterField[] {
  const mayRepeat = chosen === 'courses' || chosen === 'tags';
  return fields
    .map((field) => (field === chosen && !mayRepeat ? 'ignored' : field))
    .with(column, chosen);
}

function describeSheet({ name, headerRow, columns }: RosterSheet): string {
  const prefix = name ? `工作表“${name}”：` : '';
  if (!columns.some(({ field }) => field === 'phone')) return `${prefix}没有手机号列，不会导入`;
  return prefix + (headerRow ? `表头在第 ${headerRow} 行` : '没有认出表头，请指定各列的内容');
}

interface ColumnsCardProps {
  sheets: RosterSheet[];
  /** The corrections made so far, which the preview may not show yet. */
  corrected?: RosterField[][];
  onChange(fields: RosterField[][]): void;
}

export function ColumnsCard({ sheets, corrected, onChange }: ColumnsCardProps): ReactElement {
  const fields = corrected ?? sheets.map(({ columns }) => columns.map(({ field }) => field));
  const choose = (sheet: number, column: number, field: RosterField): void =>
    onChange(fields.with(sheet, assign(fields[sheet] ?? [], column, field)));

  return (
    <Card title="核对各列">
      <Flex vertical gap={20}>
        {sheets.map((sheet, sheetIndex) => (
          <Flex key={sheet.name} vertical gap={8}>
            <Typography.Text type="secondary">{describeSheet(sheet)}</Typography.Text>
            <Flex gap={16} wrap>
              {sheet.columns.map(({ header, example }, column) => {
                const label = header || `第 ${column + 1} 列`;
                return (
                  (header || example) && (
                    <Flex key={column} vertical gap={4} style={{ width: COLUMN_WIDTH }}>
                      <Typography.Text strong ellipsis title={label}>
                        {label}
                      </Typography.Text>
                      <Select<RosterField>
                        aria-label={`“${label}”的内容`}
                        options={FIELD_OPTIONS}
                        value={fields[sheetIndex]?.[column]}
                        onChange={(field) => choose(sheetIndex, column, field)}
                      />
                      <Typography.Text type="secondary" ellipsis>
                        {example && `如：${example}`}
                      </Typography.Text>
                    </Flex>
                  )
                );
              })}
            </Flex>
          </Flex>
        ))}
      </Flex>
    </Card>
  );
}

import { DeleteOutlined, DownOutlined, PlusOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { SortableList } from '../../ui/sortable-list';
import { keyOf, removeRow, rowOf, type Part } from './part';
import { problemAt, useProblems } from './problems';
import { RowAction, RowCard } from './row-card';

interface RowsFieldProps<Row> {
  part: Part<Row[]>;
  /** What one row is, such as 图片. */
  noun: string;
  min?: number;
  max: number;
  startsOpen?: boolean;
  nameOf(row: Row): string;
  create(): Row;
  children(row: Part<Row>): ReactNode;
}

/** A list whose rows are added, dragged, removed, and unfolded to edit. */
export function RowsField<Row extends object>(props: RowsFieldProps<Row>): ReactElement {
  const { part, noun, min = 0, max, startsOpen = false, nameOf, create, children } = props;
  const problems = useProblems();
  const [unfolded, setUnfolded] = useState<Partial<Record<string, boolean>>>({});
  const rows = part.value;
  const labelOf = (row: Row): string => nameOf(row) || `未命名的${noun}`;
  const unfold = (row: Row, isOpen: boolean): void =>
    setUnfolded((old) => ({ ...old, [keyOf(row)]: isOpen }));

  // A row with a problem opens, and stays open once it is put right.
  const hiddenFault = rows.find(
    (row) => !unfolded[keyOf(row)] && problemAt(problems, rowOf(part, row).path),
  );
  if (hiddenFault) unfold(hiddenFault, true);

  function add(): void {
    const row = create();
    part.update((old) => [...old, row]);
    unfold(row, true);
  }

  function drawRow(row: Row, handle: ReactNode): ReactNode {
    const rowPart = rowOf(part, row);
    const isOpen = unfolded[keyOf(row)] ?? startsOpen;
    const Arrow = isOpen ? DownOutlined : RightOutlined;
    return (
      <RowCard
        path={rowPart.path}
        handle={handle}
        title={
          <>
            <Arrow aria-hidden style={{ fontSize: 10, marginRight: 8 }} />
            {labelOf(row)}
          </>
        }
        onPress={() => unfold(row, !isOpen)}
        actions={
          <RowAction
            verb="删除"
            rowName={labelOf(row)}
            icon={<DeleteOutlined />}
            disabled={rows.length <= min}
            onClick={() => removeRow(part, row)}
          />
        }
      >
        {isOpen && children(rowPart)}
      </RowCard>
    );
  }

  return (
    <Flex vertical gap={8} style={{ marginBottom: 12 }}>
      <SortableList<Row>
        items={rows}
        keyOf={keyOf}
        labelOf={labelOf}
        onReorder={(ordered) => part.update(() => ordered)}
      >
        {drawRow}
      </SortableList>
      {problems[part.path] && (
        <Typography.Text type="danger">{problems[part.path]}</Typography.Text>
      )}
      <Button
        type="dashed"
        icon={<PlusOutlined aria-hidden />}
        disabled={rows.length >= max}
        onClick={add}
      >
        {rows.length >= max ? `最多 ${max} 个${noun}` : `添加${noun}`}
      </Button>
    </Flex>
  );
}

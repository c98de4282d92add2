import { Form, Input, Switch, Tag } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { z } from 'zod';
import type { Phase } from '@contract/campaigns';
import { formatTime } from '../lib/format';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { FieldGrid } from '../ui/field-grid';
import { InstantInput } from '../ui/inputs';
import type { Column, ListCall, RowOf } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

export const SAVED = { done: '已保存', quiet: true };

const PHASES: Record<Phase, string> = { coming: '未开始', running: '进行中', ended: '已结束' };

interface Campaign {
  id: string;
  title: string;
  isOn: boolean;
  phase?: Phase;
}

const stateOf = ({ isOn, phase }: Campaign): string => {
  if (!isOn) return '已停用';
  return phase ? PHASES[phase] : '已启用';
};

const COLUMNS: Column<Campaign>[] = [
  { title: '名称', value: ({ title }) => title },
  {
    title: '状态',
    value: stateOf,
    render: (row) => (
      <Tag color={row.isOn && (row.phase ?? 'running') === 'running' ? 'success' : undefined}>
        {stateOf(row)}
      </Tag>
    ),
  },
];

export const SCHEDULE_COLUMNS: Column<Record<'startsAt' | 'endsAt', string>>[] = [
  { title: '开始', value: ({ startsAt }) => formatTime(startsAt) },
  { title: '结束', value: ({ endsAt }) => formatTime(endsAt) },
];

export function ScheduleFields(): ReactElement {
  return (
    <FieldGrid>
      <Form.Item name="startsAt" label="开始时间" required>
        <InstantInput />
      </Form.Item>
      <Form.Item name="endsAt" label="结束时间" required>
        <InstantInput />
      </Form.Item>
    </FieldGrid>
  );
}

interface CampaignPageProps<Name extends ListCall, Schema extends z.ZodType> {
  noun: string;
  description: string;
  /** Beside the button that adds one. */
  actions?: ReactNode;
  call: Name;
  /** After the name and the state. */
  columns: Column<RowOf<Name>>[];
  rowActions?: (row: RowOf<Name>) => ReactNode;
  schema: Schema;
  blank?: Partial<z.input<Schema>>;
  create: (input: { body: z.output<Schema> }) => Promise<unknown>;
  save: (input: { params: { id: string }; body: z.output<Schema> }) => Promise<unknown>;
  /** The form's fields, between the name and the switch. */
  children: ReactNode;
}

/** A list of campaigns, each added and edited in a drawer. */
export function CampaignPage<Name extends ListCall, Schema extends z.ZodType>(
  props: CampaignPageProps<Name, Schema>,
): ReactElement {
  const { noun, description, call, columns, rowActions, schema, blank, create, save } = props;

  // The contract makes each of these calls' rows a campaign that its schema accepts.
  const asCampaign = (row: RowOf<Name>): Campaign => row as Campaign;
  const valuesOf = (row: unknown): Partial<z.input<Schema>> => row as Partial<z.input<Schema>>;

  const drawerFor = (row: Campaign | undefined, onClose: () => void): ReactElement => (
    <EditDrawer
      title={`${row ? '编辑' : '新建'}${noun}`}
      width={720}
      schema={schema}
      values={valuesOf(row ?? { isOn: true, version: 1, ...blank })}
      onSave={(body) => (row ? save({ params: { id: row.id }, body }) : create({ body }))}
      onClose={onClose}
    >
      <Form.Item name="title" label="名称" required>
        <Input />
      </Form.Item>
      {props.children}
      <Form.Item name="isOn" label="启用" extra="停用后学员看不到，已有的记录保留。">
        <Switch />
      </Form.Item>
    </EditDrawer>
  );

  return (
    <PageFrame
      title={noun}
      description={description}
      actions={
        <>
          {props.actions}
          <DrawerButton type="primary" drawer={(onClose) => drawerFor(undefined, onClose)}>
            新建{noun}
          </DrawerButton>
        </>
      }
    >
      <RecordList
        call={call}
        name={noun}
        columns={[...(COLUMNS as Column<RowOf<Name>>[]), ...columns]}
        keyOf={(row) => asCampaign(row).id}
        rowActions={(row) => (
          <>
            {rowActions?.(row)}
            <DrawerButton {...IN_ROW} drawer={(onClose) => drawerFor(asCampaign(row), onClose)}>
              编辑
            </DrawerButton>
          </>
        )}
      />
    </PageFrame>
  );
}

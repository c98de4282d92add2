import { Button, Form, InputNumber, Switch, Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import { DAILY_LIMITS, dailySettingsSchema, type DailySubjectRow } from '@contract/daily-practice';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const stateOf = ({ isOn }: DailySubjectRow): string => (isOn ? '已开启' : '已关闭');

const COLUMNS: Column<DailySubjectRow>[] = [
  { title: '科目', value: ({ name }) => name },
  {
    title: '状态',
    value: stateOf,
    render: (row) => <Tag color={row.isOn ? 'success' : undefined}>{stateOf(row)}</Tag>,
  },
  { title: '每天题数', align: 'right', value: ({ questionCount }) => questionCount },
  { title: '今日完成人数', align: 'right', value: ({ todayCount }) => todayCount },
  { title: '近 7 天参与人数', align: 'right', value: ({ weekCount }) => weekCount },
  {
    title: '近 7 天正确率',
    align: 'right',
    value: ({ weekAccuracy }) =>
      weekAccuracy === null ? null : `${Math.round(100 * weekAccuracy)}%`,
  },
];

function SettingsButton({ subject }: { subject: DailySubjectRow }): ReactElement {
  const { id, name, isOn, questionCount, version } = subject;
  const [isOpen, setOpen] = useState(false);
  const save = useApiMutation('PUT /api/admin/daily-practice/{id}', {
    quiet: true,
    done: '已保存',
  });
  return (
    <>
      <Button type="link" size="small" onClick={() => setOpen(true)}>
        设置
      </Button>
      {isOpen && (
        <EditDrawer
          title={`${name}的每日一练`}
          schema={dailySettingsSchema}
          values={{ isOn, questionCount, version }}
          onSave={(body) => save.mutateAsync({ params: { id }, body })}
          onClose={() => setOpen(false)}
        >
          <Form.Item name="isOn" label="开启" extra="关闭期间学员不能打卡，连续天数会中断。">
            <Switch />
          </Form.Item>
          <Form.Item
            name="questionCount"
            label="每天题数"
            required
            extra="今天的题如果已经生成，新的题数从明天起生效。"
          >
            <InputNumber min={1} max={DAILY_LIMITS.questions} precision={0} />
          </Form.Item>
        </EditDrawer>
      )}
    </>
  );
}

export function DailyPracticePage(): ReactElement {
  return (
    <PageFrame
      title="每日一练"
      description="每个科目每天一组题，从开放练习的题库里自动抽取，所有学员相同。"
    >
      <RecordList
        call="GET /api/admin/daily-practice"
        name="开放了题库的科目"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        rowActions={(subject) => <SettingsButton subject={subject} />}
      />
    </PageFrame>
  );
}

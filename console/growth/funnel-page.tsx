import { Flex, Progress } from 'antd';
import type { ReactElement } from 'react';
import type { Funnel, Sharer } from '@contract/attribution';
import { PeriodPicker, usePeriod } from '../dashboard/period';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const STEPS = [
  ['visitors', '访问'],
  ['signUps', '新注册'],
  ['orderers', '下单'],
  ['payers', '付款'],
] as const;

function FunnelChart({ funnel }: { funnel: Funnel }): ReactElement {
  return (
    <div style={{ minWidth: 320 }}>
      {STEPS.map(([step, label]) => (
        <Flex key={step} align="center" gap={8}>
          <span style={{ flex: '0 0 48px' }}>{label}</span>
          <Progress
            aria-label={label}
            percent={(100 * funnel[step]) / funnel.visitors}
            status="normal"
            showInfo={false}
          />
          <span style={{ flex: '0 0 56px' }}>{funnel[step]} 人</span>
        </Flex>
      ))}
    </div>
  );
}

const columnsFor = (title: string): Column<Funnel>[] => [
  { title, value: ({ name }) => name, width: 220 },
  {
    title: '付款转化率',
    value: ({ payers, visitors }) => `${Math.round((100 * payers) / visitors)}%`,
    render: (funnel) => <FunnelChart funnel={funnel} />,
  },
  ...STEPS.map(([step, label]): Column<Funnel> => ({
    title: label,
    value: (funnel) => funnel[step],
    exportOnly: true,
  })),
  { title: '实收（元）', align: 'right', value: ({ paidFen }) => paidFen / 100, width: 140 },
];

const SHARER_COLUMNS: Column<Sharer>[] = [
  ...PERSON_COLUMNS,
  { title: '分享次数', align: 'right', value: ({ shareCount }) => shareCount },
  { title: '带来访客', align: 'right', value: ({ reachedCount }) => reachedCount },
  { title: '最近分享', value: ({ lastSharedAt }) => formatTime(lastSharedAt) },
];

const GROUPINGS = [
  ['channel', '渠道'],
  ['sharer', '分享人'],
] as const;

export function FunnelPage(): ReactElement {
  const { period } = usePeriod();
  return (
    <PageFrame
      title="转化漏斗"
      description="一位访客只算在这段时间里第一次打开的链接上。在任何链接后加 channel=名称，就是一个渠道。"
      actions={<PeriodPicker />}
    >
      {GROUPINGS.map(([by, name]) => (
        <RecordList
          key={by}
          call="GET /api/admin/funnel"
          name={name}
          section={{ title: `按${name}` }}
          query={{ ...period, by }}
          columns={columnsFor(name)}
          keyOf={({ key }) => key}
        />
      ))}
      <RecordList
        call="GET /api/admin/sharers"
        name="分享记录"
        section={{ title: '累计分享' }}
        columns={SHARER_COLUMNS}
        keyOf={({ userId }) => userId}
      />
    </PageFrame>
  );
}

import { Card, Flex, Segmented } from 'antd';
import { useState, type ReactElement } from 'react';
import type { PlacementQuery, Tally } from '@contract/applications';
import { useApiQuery } from '../lib/queries';
import { FigureRow } from '../ui/figure-row';
import { DayInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const GROUPINGS = { company: '按企业', position: '按职位类别' };

const FIGURES: [string, keyof Tally][] = [
  ['求职人数', 'applicantCount'],
  ['投递', 'sentCount'],
  ['被查看', 'seenCount'],
  ['邀请面试', 'invitedCount'],
  ['不合适', 'declinedCount'],
];

const COLUMNS: Column<Tally & { name: string }>[] = [
  { title: '名称', value: ({ name }) => name },
  ...FIGURES.map(([title, key]): Column<Tally> => ({
    title,
    align: 'right',
    value: (row) => row[key],
  })),
];

export function Placements({ query }: { query: Partial<PlacementQuery> }): ReactElement {
  const [by, setBy] = useState<PlacementQuery['by']>('company');
  const all = useApiQuery('GET /api/admin/placements', { query: { ...query, PageSize: 1 } }).data
    ?.all;
  const grouping = (
    <Segmented
      options={optionsOf(GROUPINGS)}
      value={by}
      onChange={(chosen) => setBy(chosen as typeof by)}
    />
  );
  return (
    <>
      {all && (
        <Card>
          <FigureRow
            figures={Object.fromEntries(FIGURES.map(([title, key]) => [title, all[key]]))}
          />
        </Card>
      )}
      <RecordList
        call="GET /api/admin/placements"
        name="投递"
        section={{ title: '投递与结果', actions: grouping }}
        query={{ ...query, by }}
        columns={COLUMNS}
        keyOf={({ name }) => name}
      />
    </>
  );
}

export function PlacementsPage(): ReactElement {
  const [from, setFrom] = useState<string | null>();
  const [to, setTo] = useState<string | null>();
  const period = (
    <Flex gap={8}>
      <DayInput placeholder="从哪天" value={from} onChange={setFrom} />
      <DayInput placeholder="到哪天" value={to} onChange={setTo} />
    </Flex>
  );
  return (
    <PageFrame
      title="就业统计"
      description="按投递的日期统计，到邀请面试为止。是否入职，系统无从得知。"
      actions={period}
    >
      <Placements query={{ from: from ?? undefined, to: to ?? undefined }} />
    </PageFrame>
  );
}

import { Card, Empty } from 'antd';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { RECENT_DAYS } from '@contract/study-staff';
import { formatSpan } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';
import { CHART_COLOURS } from '../ui/theme';

const MINUTE_MS = 60_000;
const AXIS = { tickLine: false, axisLine: false, fontSize: 12 };

export function RecentStudy({ userId }: { userId: string }): ReactElement {
  const days = useApiQuery('GET /api/admin/learners/{id}/study-days', { params: { id: userId } });
  const studied = days.data?.filter(({ studiedMs }) => studiedMs > 0) ?? [];
  const totalMs = studied.reduce((total, { studiedMs }) => total + studiedMs, 0);

  return (
    <Card
      title={`近 ${RECENT_DAYS} 天学习时长`}
      extra={totalMs > 0 && `学习了 ${studied.length} 天，共 ${formatSpan(totalMs)}`}
    >
      <QueryView query={days}>
        {(rows) =>
          totalMs === 0 ? (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="这段时间没有学习" />
          ) : (
            <ResponsiveContainer height={180}>
              <BarChart data={rows.map((row) => ({ ...row, minutes: row.studiedMs / MINUTE_MS }))}>
                <CartesianGrid vertical={false} stroke="#F0F0F0" />
                <XAxis
                  {...AXIS}
                  dataKey="day"
                  minTickGap={24}
                  tickFormatter={(day: string) => day.slice(5)}
                />
                <YAxis {...AXIS} allowDecimals={false} unit=" 分钟" />
                <Tooltip formatter={(minutes) => formatSpan(Number(minutes) * MINUTE_MS)} />
                <Bar
                  dataKey="minutes"
                  name="学习时长"
                  fill={CHART_COLOURS[0]}
                  isAnimationActive={false}
                />
              </BarChart>
            </ResponsiveContainer>
          )
        }
      </QueryView>
    </Card>
  );
}

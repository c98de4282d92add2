import type { ReactElement } from 'react';
import { PLATFORM_NAMES } from '@contract/switches';
import { formatTime } from '../lib/format';
import type { LearnerSectionProps } from '../lib/learner-section';
import { RecordList } from '../ui/record-list';

export default function LoginsSection({ learner }: LearnerSectionProps): ReactElement {
  return (
    <RecordList
      call="GET /api/admin/learners/{id}/logins"
      params={{ id: learner.id }}
      name="登录中的设备"
      section={{ title: '登录中的设备' }}
      keyOf={(row) => row.id}
      columns={[
        { title: '登录端', value: (row) => PLATFORM_NAMES[row.platform] },
        { title: '登录时间', value: (row) => formatTime(row.createdAt) },
        { title: '最近打开', value: (row) => formatTime(row.renewedAt) },
      ]}
    />
  );
}

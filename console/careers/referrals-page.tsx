import type { ReactElement } from 'react';
import type { Referral } from '@contract/resumes';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';

const COLUMNS: Column<Referral>[] = [
  ...PERSON_COLUMNS,
  { title: '推荐人', value: ({ referrerName }) => referrerName },
  { title: '经办人', value: ({ agentName }) => agentName },
  { title: '填写时间', value: ({ createdAt }) => formatTime(createdAt) },
];

export function ReferralsPage(): ReactElement {
  return (
    <PageFrame title="简历来源" description="谁填了简历，是谁的链接带来的。简历的内容员工看不到。">
      <RecordList
        call="GET /api/admin/resume-referrals"
        name="简历"
        columns={COLUMNS}
        keyOf={({ userId }) => userId}
        filters={[{ name: 'keyword', label: '搜索学员或推荐人', kind: 'search' }]}
      />
    </PageFrame>
  );
}

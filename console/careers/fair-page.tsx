import { Alert, Button, Card, Flex, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { FAIR_ROLES, type Participant } from '@contract/job-fairs';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import { FigureRow } from '../ui/figure-row';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { RecordList } from '../ui/record-list';
import { LinkButton } from '../ui/share-link';
import { Placements } from './placements-page';

const COLUMNS: Column<Participant>[] = [
  ...PERSON_COLUMNS,
  { title: '身份', value: ({ role, companyName }) => companyName ?? FAIR_ROLES[role] },
  { title: '分享人', value: ({ sharerName }) => sharerName },
  { title: '报名时间', value: ({ createdAt }) => formatTime(createdAt), exportOnly: true },
  { title: '签到时间', value: ({ checkedInAt }) => checkedInAt && formatTime(checkedInAt) },
];

export function FairPage(): ReactElement {
  const { id = '' } = useParams();
  const params = { id };
  const [code, setCode] = useState('');
  const fair = useApiQuery('GET /api/admin/job-fairs/{id}', { params });
  const checkIn = useApiMutation('POST /api/admin/job-fairs/{id}/check-in', { quiet: true });
  const { data: admitted, error } = checkIn;

  function admit(typed: string): void {
    if (typed.trim()) checkIn.mutate({ params, body: { code: typed } });
    setCode('');
  }

  return (
    <PageFrame
      title={fair.data?.title ?? '招聘会现场'}
      backTo="/job-fairs"
      actions={
        <LinkButton
          title="报名链接"
          route="/pages-jobFair/share-transit-pages/share-transit-pages"
          id={id}
        />
      }
    >
      <QueryView query={fair}>
        {({ companyCount, seekerCount, checkedInCount }) => (
          <>
            <Card>
              <Flex vertical gap={16}>
                <FigureRow
                  figures={{ 企业: companyCount, 求职者: seekerCount, 已签到: checkedInCount }}
                />
                <Input.Search
                  autoFocus
                  aria-label="入场码"
                  placeholder="用扫码枪扫入场码，或输入 8 位数字"
                  enterButton="签到"
                  style={{ maxWidth: 420 }}
                  value={code}
                  onChange={({ target }) => setCode(target.value)}
                  onSearch={admit}
                />
                {error && <Alert showIcon type="error" title={error.message} />}
                {admitted && (
                  <Alert
                    showIcon
                    type={admitted.wasCheckedIn ? 'warning' : 'success'}
                    title={`${admitted.name}${admitted.wasCheckedIn ? '之前已经签到' : '签到成功'}`}
                  />
                )}
              </Flex>
            </Card>
            <RecordList
              call="GET /api/admin/job-fairs/{id}/participants"
              name="报名"
              section={{ title: '报名名单' }}
              params={params}
              columns={COLUMNS}
              keyOf={({ userId }) => userId}
              filters={[
                { name: 'keyword', label: '搜索姓名或企业', kind: 'search' },
                { name: 'role', label: '身份', kind: 'select', options: optionsOf(FAIR_ROLES) },
              ]}
              rowActions={(person) =>
                !person.checkedInAt && (
                  <Button {...IN_ROW} onClick={() => admit(person.code)}>
                    代签到
                  </Button>
                )
              }
            />
            <Placements query={{ fairId: id }} />
          </>
        )}
      </QueryView>
    </PageFrame>
  );
}

import { type ReactElement, useState } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { usePagedQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { Card } from '@app/ui/card';
import { Chips } from '@app/ui/chips';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK, STACK, Stack } from '@app/ui/stack';
import { Tag, type TagTone } from '@app/ui/tag';
import { Paragraph } from '@app/ui/words';
import type { Application, ApplicationState } from '@contract/applications';

export const MY_APPLICATIONS = 'GET /api/consumer-uc/JobRecruitment/GetMyDeliveryList';
export const RECEIVED = 'GET /api/consumer-uc/JobRecruitment/GetDeliveryRecordList';

const LOOKS: Record<ApplicationState, { toSender: string; toCompany: string; tone: TagTone }> = {
  sent: { toSender: '已投递', toCompany: '未查看', tone: 'warning' },
  seen: { toSender: '被查看', toCompany: '已查看', tone: 'brand' },
  invited: { toSender: '邀请面试', toCompany: '已邀请', tone: 'success' },
  declined: { toSender: '不合适', toCompany: '不合适', tone: 'neutral' },
};

const STATE_OPTIONS = [
  { value: undefined, label: '全部' },
  ...(Object.keys(LOOKS) as ApplicationState[]).map((value) => ({
    value,
    label: LOOKS[value].toCompany,
  })),
];

export const stateForSender = (state: ApplicationState): string => LOOKS[state].toSender;

export function ReceivedTag({ state }: { state: ApplicationState }): ReactElement {
  return <Tag tone={LOOKS[state].tone}>{LOOKS[state].toCompany}</Tag>;
}

function SentRow({ application }: { application: Application }): ReactElement {
  const { jobId: id, jobTitle, companyName, createdAt, state, note } = application;
  return (
    <Card flush>
      <MediaRow
        flush
        title={jobTitle}
        details={[companyName, `${formatRelativeTime(createdAt)}投递${id ? '' : ' · 职位已删除'}`]}
        trailing={<Tag tone={LOOKS[state].tone}>{stateForSender(state)}</Tag>}
        onPress={id ? () => void navigate('vacancy', { id }) : undefined}
      />
      {note && (
        <Stack inset>
          <Paragraph>{note}</Paragraph>
        </Stack>
      )}
    </Card>
  );
}

export function MyApplications(): ReactElement {
  const search = { text: '去找工作', onPress: () => void navigate('vacancies') };
  return (
    <PagedList
      query={usePagedQuery(MY_APPLICATIONS)}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(application) => <SentRow application={application} />}
      empty={<EmptyState icon="jobs" title="还没有投递过" action={search} />}
    />
  );
}

export function ReceivedApplications({ fairId }: { fairId?: string }): ReactElement {
  const [state, setState] = useState<ApplicationState>();
  return (
    <Stack>
      <Chips wrap label="状态" options={STATE_OPTIONS} value={state} onChange={setState} />
      <PagedList
        query={usePagedQuery(RECEIVED, { query: { fairId, state } })}
        className={STACK}
        keyOf={({ id }) => id}
        renderItem={({ id, applicant, jobTitle, createdAt, state: reached }) => (
          <MediaRow
            leading={<Avatar name={applicant.name} />}
            title={applicant.name}
            details={[applicant.summary, `${jobTitle} · ${formatRelativeTime(createdAt)}`]}
            trailing={<ReceivedTag state={reached} />}
            onPress={() => void navigate('talent', { id })}
          />
        )}
        empty={<EmptyState compact icon="inbox" title="还没有这样的简历" />}
      />
    </Stack>
  );
}

import type { ReactElement } from 'react';
import { CompanyRow, VacancyCard } from '@app/features/vacancies/vacancy-card';
import { formatDate } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { MediaRow } from '@app/ui/media-row';
import { QueryView } from '@app/ui/query-view';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Tag, type TagTone } from '@app/ui/tag';
import { Hint } from '@app/ui/words';
import type { Fair } from '@contract/job-fairs';

export const FAIR = 'GET /api/consumer-oc/Recruit/GetRecruitInfo';
export const TICKET = 'GET /api/consumer-oc/Recruit/GetRecruitRecord';
export const FAIR_COMPANIES = 'GET /api/consumer-oc/Recruit/GetRecruitCompanyList';
export const FAIR_JOBS = 'GET /api/consumer-oc/Recruit/GetJobStationList';

const PHASES: Record<Fair['phase'], [string, TagTone]> = {
  coming: ['报名中', 'brand'],
  running: ['进行中', 'success'],
  ended: ['已结束', 'neutral'],
};

function showHours({ startsAt, endsAt }: Fair): string {
  const isOneDay = formatDate(startsAt) === formatDate(endsAt);
  return `${formatDate(startsAt, 'YYYY-MM-DD HH:mm')} – ${formatDate(endsAt, isOneDay ? 'HH:mm' : 'MM-DD HH:mm')}`;
}

export function FairRow({ fair, onPress }: { fair: Fair; onPress?: () => void }): ReactElement {
  const { title, address, companyCount, seekerCount, phase } = fair;
  const [text, tone] = PHASES[phase];
  const details = [showHours(fair), address, `${companyCount} 家企业 · ${seekerCount} 位求职者`];
  return (
    <MediaRow
      title={title}
      details={details}
      trailing={<Tag tone={tone}>{text}</Tag>}
      onPress={onPress}
    />
  );
}

export function WithFair({
  id,
  children,
}: {
  id: string;
  children: (fair: Fair) => ReactElement;
}): ReactElement {
  return (
    <RecordView query={useApiQuery(FAIR, { query: { id } })} noun="招聘会" icon="calendar">
      {children}
    </RecordView>
  );
}

/** The first few of a fair's jobs and companies, each leading to the rest. */
export function Exhibitors({ fair, count }: { fair: Fair; count: number }): ReactElement {
  const { id } = fair;
  const few = { query: { id, PageSize: count } };
  const jobs = useApiQuery(FAIR_JOBS, few);
  const companies = useApiQuery(FAIR_COMPANIES, few);
  return (
    <>
      <Section title="招聘职位" onMore={() => void navigate('fairLists', { id, type: 'jobs' })}>
        <QueryView compact query={jobs}>
          {({ items }) => (
            <Stack>
              {items.map((vacancy) => (
                <VacancyCard key={vacancy.id} vacancy={vacancy} />
              ))}
              {items.length === 0 && <Hint>企业报名后，职位会出现在这里。</Hint>}
            </Stack>
          )}
        </QueryView>
      </Section>
      {Boolean(companies.data?.total) && (
        <Section
          title="参会企业"
          onMore={() => void navigate('fairLists', { id, type: 'companies' })}
        >
          <Stack>
            {companies.data?.items.map((company) => (
              <CompanyRow key={company.id} company={company} />
            ))}
          </Stack>
        </Section>
      )}
    </>
  );
}

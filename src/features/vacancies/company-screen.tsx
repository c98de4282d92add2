import type { ReactElement } from 'react';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Hint, Paragraph } from '@app/ui/words';
import type { Company } from '@contract/companies';
import { CompanyRow, SEARCH, TagLine, VacancyList } from './vacancy-card';

function Details({ company }: { company: Company }): ReactElement {
  const { id: companyId, name, intro, tags, city, address } = company;
  const vacancies = usePagedQuery(SEARCH, { query: { companyId } });
  useShareCard({ title: name });
  return (
    <Stack inset>
      <CompanyRow isHeader company={company} />
      <Card>
        <Section title="企业介绍">
          <Stack>
            {intro && <Paragraph>{intro}</Paragraph>}
            <Hint>{`地址：${city} ${address}`}</Hint>
          </Stack>
          <TagLine tags={tags} />
        </Section>
      </Card>
      <Section
        title="在招职位"
        subtitle={vacancies.total > 0 ? `${vacancies.total} 个` : undefined}
      >
        <VacancyList query={vacancies} empty={{ compact: true, title: '暂时没有在招的职位' }} />
      </Section>
    </Stack>
  );
}

export function CompanyScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView
      query={useApiQuery('GET /api/consumer-uc/JobRecruitment/GetCompanyInfo', { query: { id } })}
      noun="企业"
      icon="jobs"
    >
      {(company) => <Details company={company} />}
    </RecordView>
  );
}

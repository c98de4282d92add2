import { type ReactElement, useEffect } from 'react';
import { ApplyButton } from '@app/features/applications/apply-button';
import { ProductCard } from '@app/features/products/product-card';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { ButtonRow } from '@app/ui/inline';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint, Paragraph } from '@app/ui/words';
import type { VacancyDetails } from '@contract/vacancies';
import { CompanyRow, TagLine, VacancyHeading } from './vacancy-card';

export const VACANCY = 'GET /api/consumer-uc/JobRecruitment/GetJobInfo';

function Courses({ id }: { id: string }): ReactElement | null {
  const courses =
    useApiQuery('GET /api/consumer-oc/PostGood/GetList', { query: { id } }).data ?? [];
  if (courses.length === 0) return null;
  return (
    <Section title="为这个职位做准备">
      <Stack>
        {courses.map((product) => (
          <ProductCard key={product.id} product={product} />
        ))}
      </Stack>
    </Section>
  );
}

function Details({ vacancy }: { vacancy: VacancyDetails }): ReactElement {
  const { id, title, company, description, headcount, address, recruiterId, recruiterName } =
    vacancy;
  const { userId } = useSession();
  useShareCard({ title: `${company.name}招聘${title}` });
  useEffect(() => {
    // A visit that goes unnoted is not worth a word to the visitor.
    if (userId)
      api('POST /api/consumer-uc/JobRecruitment/AddBrowseInfo', { body: { id } }).catch(
        () => undefined,
      );
  }, [id, userId]);

  return (
    <>
      <Stack inset>
        <Card>
          <VacancyHeading vacancy={vacancy} />
        </Card>
        <CompanyRow company={company} />
        <Card>
          <Section title="职位描述" subtitle={`招 ${headcount} 人`}>
            <Stack>
              <Paragraph>{description}</Paragraph>
              <Hint>{`工作地点：${address || company.address} · 联系人：${recruiterName}`}</Hint>
            </Stack>
            <TagLine tags={company.tags} />
          </Section>
        </Card>
        <Courses id={id} />
        <Hint centred>招聘方不得收取任何费用。遇到收费，请联系学校客服。</Hint>
      </Stack>
      {userId === recruiterId ? (
        <SubmitBar onPress={() => void navigate('editVacancy', { id })}>修改职位</SubmitBar>
      ) : (
        <BottomBar>
          <ButtonRow>
            <Button
              block
              size="large"
              variant="secondary"
              onPress={() => void navigate('chat', { id: recruiterId })}
            >
              沟通
            </Button>
            <ApplyButton vacancy={vacancy} />
          </ButtonRow>
        </BottomBar>
      )}
    </>
  );
}

export function VacancyScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(VACANCY, { query: { id } })} noun="职位" icon="jobs">
      {(vacancy) => <Details vacancy={vacancy} />}
    </RecordView>
  );
}

import type { ReactElement } from 'react';
import { Figures } from '@app/features/charts/figures';
import { ExamRow, EXAMS, NEXT_EXAM } from '@app/features/examinations/exam-parts';
import { CityButton } from '@app/features/places/city-button';
import { useCity } from '@app/features/places/my-place';
import { useCurrentSubjectId } from '@app/features/subjects/interests';
import { SubjectSwitcher } from '@app/features/subjects/subject-switcher';
import { navigate } from '@app/lib/navigation';
import { useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { Section } from '@app/ui/section';
import { Stack, STACK } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import type { ExamFilter } from '@contract/examinations';

const SHOWN_EXAMS = 5;

function Exams({ query }: { query: ExamFilter }): ReactElement {
  const next = useApiQuery(NEXT_EXAM, { query }).data;
  const exams = useApiQuery(EXAMS, { query: { ...query, PageSize: SHOWN_EXAMS } }).data?.items;
  return (
    <>
      {next && (
        <Card onPress={() => void navigate('examDates', { id: next.id })}>
          <Figures
            size="large"
            figures={[
              {
                label: `距${next.title}`,
                value: next.daysLeft > 0 ? `${next.daysLeft} 天` : '就在今天',
              },
            ]}
          />
          <Hint
            centred
          >{`${next.examOn} · ${next.isSubscribed ? '已订阅提醒' : '点击查看日程、订阅提醒'}`}</Hint>
        </Card>
      )}
      {exams?.map((exam) => exam.id !== next?.id && <ExamRow key={exam.id} exam={exam} />)}
    </>
  );
}

export function ServicesScreen(): ReactElement {
  const query = { subjectId: useCurrentSubjectId(), city: useCity() };
  const services = usePagedQuery('GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceList', {
    query,
  });
  return (
    <Stack inset>
      <Spread>
        <CityButton />
        <SubjectSwitcher />
      </Spread>
      <Exams query={query} />
      <CellGroup>
        <Cell
          icon="location"
          title="查考点"
          description="地址、交通和导航"
          onPress={() => void navigate('examSites')}
        />
      </CellGroup>
      <Section title="服务">
        <PagedList
          query={services}
          className={STACK}
          keyOf={({ id }) => id}
          renderItem={({ id, title, intro, city, claimCount }) => (
            <MediaRow
              title={title}
              details={[intro, `${city || '全国'} · ${claimCount} 人已领取`]}
              onPress={() => void navigate('candidateService', { id })}
            />
          )}
          empty={
            <EmptyState
              compact
              icon="services"
              title="这里还没有考生服务"
              description="换个科目或城市看看"
            />
          }
        />
      </Section>
    </Stack>
  );
}

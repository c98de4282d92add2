import type { ReactElement } from 'react';
import { PlaceIcon } from '@app/features/circles/place-rows';
import { showSalary } from '@app/features/occupations/occupation-fields';
import { navigate } from '@app/lib/navigation';
import type { PagedQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { Spread } from '@app/ui/inline';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { STACK } from '@app/ui/stack';
import { Tag } from '@app/ui/tag';
import type { Company } from '@contract/companies';
import type { Vacancy } from '@contract/vacancies';
import styles from './vacancies.module.scss';

export const SEARCH = 'GET /api/consumer-uc/JobRecruitment/SearchJobList';

type Listed = Vacancy & { reason?: string };

export function TagLine({ tags }: { tags: string[] }): ReactElement {
  return (
    <View className={styles.tags}>
      {tags.map((tag) => (
        <Tag key={tag} className={styles.tag}>
          {tag}
        </Tag>
      ))}
    </View>
  );
}

export function VacancyHeading({ vacancy }: { vacancy: Vacancy }): ReactElement {
  return (
    <>
      <Spread>
        <View className={styles.title}>{vacancy.title}</View>
        <View className={styles.salary}>{showSalary(vacancy)}</View>
      </Spread>
      <TagLine tags={[vacancy.city, ...vacancy.requirements]} />
    </>
  );
}

export function VacancyCard({ vacancy }: { vacancy: Listed }): ReactElement {
  const { id, company, reason } = vacancy;
  return (
    <Card onPress={() => void navigate('vacancy', { id })}>
      <VacancyHeading vacancy={vacancy} />
      <View className={styles.company}>{`${company.name} · ${company.sizeName}`}</View>
      {reason && <View className={styles.reason}>{reason}</View>}
    </Card>
  );
}

interface VacancyListProps {
  query: PagedQuery<Listed>;
  empty: Parameters<typeof EmptyState>[0];
}

export function VacancyList({ query, empty }: VacancyListProps): ReactElement {
  return (
    <PagedList
      query={query}
      className={STACK}
      keyOf={({ id }) => id}
      renderItem={(vacancy) => <VacancyCard vacancy={vacancy} />}
      empty={<EmptyState icon="jobs" {...empty} />}
    />
  );
}

export function CompanyRow({
  company,
  isHeader,
}: {
  company: Company;
  isHeader?: boolean;
}): ReactElement {
  const { id, name, logoId, industry, sizeName, city } = company;
  return (
    <MediaRow
      leading={<PlaceIcon name={name} iconId={logoId} />}
      title={name}
      details={[`${industry} · ${sizeName} · ${city}`]}
      onPress={isHeader ? undefined : () => void navigate('company', { id })}
    />
  );
}

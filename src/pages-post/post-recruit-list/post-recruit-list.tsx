import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { VacanciesScreen } from '@app/features/vacancies/vacancies-screen';
import { useRouteParams } from '@app/lib/navigation';

export default function VacanciesPage(): ReactElement {
  const { position, industry } = useRouteParams('vacancies');
  return (
    <Page title="招聘" share tab>
      <VacanciesScreen position={position} industry={industry} />
    </Page>
  );
}

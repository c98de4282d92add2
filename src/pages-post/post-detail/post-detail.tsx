import type { ReactElement } from 'react';
import { Page } from '@app/features/shell/page';
import { VacancyScreen } from '@app/features/vacancies/vacancy-screen';
import { useRouteParams } from '@app/lib/navigation';

export default function VacancyPage(): ReactElement {
  const { id = '' } = useRouteParams('vacancy');
  return (
    <Page title="职位详情" share>
      <VacancyScreen id={id} />
    </Page>
  );
}

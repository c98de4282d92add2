import type { ReactElement } from 'react';
import { VacancyFormScreen } from '@app/features/recruiting/vacancy-form-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function EditVacancyPage(): ReactElement {
  const { id } = useRouteParams('editVacancy');
  return (
    <Page title="发布职位" login>
      <VacancyFormScreen id={id} />
    </Page>
  );
}

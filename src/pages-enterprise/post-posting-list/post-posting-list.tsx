import type { ReactElement } from 'react';
import { MyVacanciesScreen } from '@app/features/recruiting/my-vacancies-screen';
import { Page } from '@app/features/shell/page';

export default function MyVacanciesPage(): ReactElement {
  return (
    <Page title="职位管理" login>
      <MyVacanciesScreen />
    </Page>
  );
}

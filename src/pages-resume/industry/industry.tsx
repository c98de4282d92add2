import type { ReactElement } from 'react';
import { IndustryScreen } from '@app/features/occupations/industry-screen';
import { Page } from '@app/features/shell/page';

export default function ChooseIndustryPage(): ReactElement {
  return (
    <Page title="选择行业">
      <IndustryScreen />
    </Page>
  );
}

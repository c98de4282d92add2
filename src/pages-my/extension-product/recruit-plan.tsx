import type { ReactElement } from 'react';
import { PlanScreen } from '@app/features/promoters/plan-screen';
import { Page } from '@app/features/shell/page';

export default function PromoterPlanPage(): ReactElement {
  return (
    <Page title="招募计划" share>
      <PlanScreen />
    </Page>
  );
}

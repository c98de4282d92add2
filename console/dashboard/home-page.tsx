import { Button, Card, Flex, Skeleton } from 'antd';
import { lazy, Suspense, type ReactElement } from 'react';
import { AddressCard } from '../first-run/address-card';
import { ChecklistCard } from '../first-run/checklist-card';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { useCan, useSession } from '../lib/session';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { ShortcutsCard } from './shortcuts-card';

/** The charts' library is large, and not everyone who lands here may see them. */
const Reports = lazy(async () => ({ default: (await import('./reports')).Reports }));

export function HomePage(): ReactElement {
  const { name } = useSession();
  const seesReports = useCan('dashboard.view');
  const checklist = useApiQuery('GET /api/admin/first-run');
  const dismissal = useApiMutation('PUT /api/admin/first-run/dismissal');
  const { steps = [], isDismissed = false } = checklist.data ?? {};
  const hasStepsLeft = steps.some(({ isDone }) => !isDone);

  const bringBack = hasStepsLeft && isDismissed && (
    <Button onClick={() => dismissal.mutate({ body: { isDismissed: false } })}>显示开校清单</Button>
  );

  return (
    <PageFrame title="工作台" description={`${name}，你好`} actions={bringBack}>
      <Flex gap={16} wrap>
        <QueryView query={checklist}>
          {() => (
            <>
              {hasStepsLeft && !isDismissed ? <ChecklistCard steps={steps} /> : <ShortcutsCard />}
              <AddressCard />
            </>
          )}
        </QueryView>
      </Flex>
      {seesReports && (
        <Suspense
          fallback={
            <Card>
              <Skeleton active />
            </Card>
          }
        >
          <Reports />
        </Suspense>
      )}
    </PageFrame>
  );
}

import { type ReactElement, useState } from 'react';
import { CodeDialog } from '@app/features/posters/code-dialog';
import { posterOrigin } from '@app/features/posters/poster-sheet';
import { useApiQuery } from '@app/lib/queries';
import { host } from '@app/platform/host';
import { Cell, CellGroup } from '@app/ui/cell';

/** For a staff member's own card: their code for the plan that they are bound to. */
export function PlanCodeCell({ userId }: { userId: string }): ReactElement | null {
  const [isShown, setShown] = useState(false);
  const plan = useApiQuery('GET /api/consumer-oc/RecommendPlan/GetRecommendPlanTweetInfoById', {
    query: { sharerId: userId },
  }).data;
  const wanted = { rpId: plan?.rpId ?? '', isMiniProgram: String(host.platform === 'weapp') };
  const code = useApiQuery(
    'GET /api/consumer-oc/RecommendPlan/GetUserRQCode',
    { query: { ...wanted, ...posterOrigin() } },
    { enabled: isShown },
  );
  if (!plan) return null;
  return (
    <>
      <CellGroup>
        <Cell icon="grid" title="我的推荐码" value={plan.title} onPress={() => setShown(true)} />
      </CellGroup>
      {isShown && <CodeDialog query={code} onClose={() => setShown(false)} />}
    </>
  );
}

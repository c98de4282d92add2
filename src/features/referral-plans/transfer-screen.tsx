import { type ReactElement, useEffect } from 'react';
import { rememberArrival } from '@app/features/sharing/use-arrival';
import { REDIRECT_DELAY_MS } from '@app/lib/constants';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { jumpUrl } from '@app/lib/links';
import { goHome, openUrl, redirect } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { routes } from '@app/lib/routes';
import { asId } from '@app/lib/validate';
import { alert } from '@app/platform/feedback';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { RecordView } from '@app/ui/record-view';
import { Skeleton } from '@app/ui/skeleton';
import type { PlanLink } from '@contract/referral-plans';
import { destinationOf, loginFor, type PlanEntry } from './destinations';

const sharerOf = ({ shareID, teacherId }: PlanEntry): string | undefined =>
  asId(shareID ?? teacherId);

async function follow(plan: PlanLink | null, entry: PlanEntry): Promise<void> {
  const destination = destinationOf(plan, entry);
  if ('problem' in destination) {
    await alert({ title: '无法打开', content: destination.problem });
    return goHome();
  }
  const { userId } = useSession.getState();
  const recommenderId = sharerOf(entry);
  if (plan && userId) {
    const recommendedIdentification = recommenderId ? 0 : 1;
    const body = { userID: userId, recommendPlanId: plan.rpId, recommenderId };
    // The visitor goes on whether or not it was recorded.
    api('POST /api/consumer-uc/ExamineeDetail/JoinRecommendPlan', {
      body: { ...body, customerType: 0, recommendedIdentification },
    }).catch(() => undefined);
  }
  if ('url' in destination) return openUrl(destination.url, 'replace');
  if (plan && !userId) return openUrl(loginFor(plan.rpId, entry), 'replace');
  return redirect('thirdParty', { url: destination.link });
}

function PlanTransfer({ rpId, shareID, teacherId, department, channel }: PlanEntry): ReactElement {
  const query = useApiQuery('GET /api/consumer-oc/RecommendPlan/GetRecommendPlanTweetInfoById', {
    query: { rpId: asId(rpId), sharerId: sharerOf({ shareID, teacherId }) },
  });
  const plan = query.data;

  useEffect(() => {
    if (plan === undefined) return undefined;
    const entry = { rpId, shareID, teacherId, department, channel };
    rememberArrival(routes.transfer.path, sharerOf(entry), channel);
    const delayMs = 'url' in destinationOf(plan, entry) ? REDIRECT_DELAY_MS : 0;
    const timer = setTimeout(() => void follow(plan, entry), delayMs);
    return () => clearTimeout(timer);
  }, [plan, rpId, shareID, teacherId, department, channel]);

  return (
    <QueryView query={query}>
      {(found) => found && <EmptyState icon="external-link" title={`正在打开${found.title}`} />}
    </QueryView>
  );
}

/** A product's poster leads here, since only the server knows which page is a product's own. */
function ProductTransfer({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/ProductCenter/Product/GetJump', { query: { id } });
  const url = query.data && jumpUrl(query.data);
  useEffect(() => {
    if (url) void openUrl(url, 'replace');
  }, [url]);
  return (
    <RecordView query={query} noun="商品" icon="course">
      {() => <Skeleton shape="detail" />}
    </RecordView>
  );
}

export function TransferScreen({
  productId,
  ...entry
}: PlanEntry & { productId?: string }): ReactElement {
  return productId ? <ProductTransfer id={productId} /> : <PlanTransfer {...entry} />;
}

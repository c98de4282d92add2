import { withQuery } from '@app/lib/query-string';
import { routes, routeUrl } from '@app/lib/routes';
import type { PlanLink } from '@contract/referral-plans';

export interface PlanEntry {
  rpId?: string;
  shareID?: string;
  teacherId?: string;
  department?: string;
  channel?: string;
}

/** By the specification's product types, of which 3 and 5 have no page. */
const PRODUCT_PAGES: Partial<Record<number, string>> = {
  1: routes.courseDetails.path,
  2: routes.article.path,
  4: routes.courseDetails.path,
  6: routes.paperDetails.path,
  7: routes.candidateService.path,
  8: routes.column.path,
  9: routes.couponDetails.path,
  10: routes.fair.path,
};

export type Destination = { problem: string } | { url: string } | { link: string };

export function destinationOf(plan: PlanLink | null, entry: PlanEntry): Destination {
  if (!plan) return { problem: '当前员工未绑定推荐计划' };
  const { rpId, projectType, productId, productType } = plan;
  const { teacherId, department, channel, shareID = teacherId } = entry;
  if (projectType === 2) {
    return { url: routeUrl('firstResume', { referrerId: shareID, agentId: teacherId, rpId }) };
  }
  if (projectType !== 0) return plan.link ? { link: plan.link } : { problem: '当前页面未开放' };
  if (!productId) return { problem: '当前员工未绑定推荐计划' };

  const path = PRODUCT_PAGES[productType ?? 0];
  if (!path) return { problem: '当前页面未开放' };
  const type = productType === 4 ? 3 : undefined;
  const query = { id: productId, shareID, type, rpId, projectType, department, channel };
  return { url: withQuery(path, query) };
}

/** The specification's parameters, and ours that leads back. */
export function loginFor(rpId: string, entry: PlanEntry): string {
  const route = routes.transfer.path;
  return withQuery(routes.login.path, {
    teacherId: entry.shareID ?? entry.teacherId,
    productType: 6,
    route,
    activity: rpId,
    activityType: 8,
    rpId,
    redirect: withQuery(route, entry),
  });
}

import { and, arrayContains, eq } from 'drizzle-orm';
import { OBJECT_TYPES, type Jump } from '@contract/links';
import type { PlanFields, PlanLink } from '@contract/referral-plans';
import { defineEditing, findCampaigns } from '@server/modules/campaigns';
import { assertReferences } from '@server/modules/decoration';
import { invalidField } from '@server/runtime/errors';
import { plans } from './tables';

const RESUME_PAGE = '/pages-resume/resume-detail/resume-detail';

/** The specification numbers a plan's products differently from its jumps. */
const PRODUCT_TYPES: Partial<Record<number, number>> = {
  [OBJECT_TYPES.course]: 1,
  [OBJECT_TYPES.article]: 2,
  [OBJECT_TYPES.paper]: 6,
  [OBJECT_TYPES.candidateService]: 7,
  [OBJECT_TYPES.column]: 8,
  [OBJECT_TYPES.coupon]: 9,
  [OBJECT_TYPES.jobFair]: 10,
};

function destinationOf({ objectType, objectId }: Jump): Omit<PlanLink, 'rpId' | 'title'> {
  const nothing = { productId: null, productType: null, link: null };
  const productType = PRODUCT_TYPES[objectType];
  if (productType) return { ...nothing, projectType: 0, productType, productId: objectId };
  if (objectType === OBJECT_TYPES.webAddress) return { ...nothing, projectType: 1, link: objectId };
  if (objectId === RESUME_PAGE) return { ...nothing, projectType: 2 };
  throw invalidField(
    'target',
    '只能推荐课程、图文、试卷、考生服务、专栏、优惠券、招聘会、外部链接或“我的简历”',
  );
}

export const planEditing = defineEditing(plans, {
  async columnsOf(fields: PlanFields) {
    destinationOf(fields.target);
    await assertReferences(fields);
    return fields;
  },
});

export async function findPlanLink(rpId?: string, sharerId?: string): Promise<PlanLink | null> {
  if (!rpId && !sharerId) return null;
  const isWanted = rpId ? eq(plans.id, rpId) : arrayContains(plans.staffIds, [sharerId ?? '']);
  const [plan] = await findCampaigns(plans, and(isWanted, eq(plans.isOn, true)));
  if (!plan) return null;
  const isBound = plan.staffIds.length === 0 || plan.staffIds.includes(sharerId ?? '');
  const link = { rpId: plan.id, title: plan.title, ...destinationOf(plan.target) };
  return isBound ? link : { ...link, productId: null };
}

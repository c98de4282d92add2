import type { AfterSaleSettings, StepRule } from '@contract/after-sales-staff';
import { findPartnerOrder, type PlacedOrder } from '@server/modules/orders';
import { readRoleNames } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { showYuan } from '@server/runtime/money';
import { isNamedBy, listReviewers, type StepPlan } from './approvers';
import { afterSaleSettings, stepRules } from './tables';

const DEFAULTS = { windowDays: 7, version: 1 };
const ANY_REVIEWER: StepPlan = { name: '售后审核', roleId: null, staffIds: [] };

export async function readSettings(): Promise<AfterSaleSettings> {
  const [row] = await db().select().from(afterSaleSettings);
  const { windowDays, version } = row ?? DEFAULTS;
  const steps = await db().select().from(stepRules).orderBy(stepRules.position);
  return { windowDays, version, steps };
}

/** All that the purchase will then have repaid, or asking piece by piece would slip under a threshold. */
async function repaidInAll(order: PlacedOrder, askedFen: number): Promise<number> {
  const ownFen = order.refundedFen + askedFen;
  const partner = await findPartnerOrder(order);
  if (!partner) return ownFen;
  const share = order.totalFen > 0 ? ownFen / order.totalFen : 1;
  return ownFen + Math.max(partner.refundedFen, Math.round(partner.totalFen * share));
}

export async function schoolStepsFor(order: PlacedOrder, askedFen: number): Promise<StepPlan[]> {
  const { steps } = await readSettings();
  const totalFen = await repaidInAll(order, askedFen);
  return steps.filter(({ aboveFen }) => aboveFen === null || totalFen > aboveFen);
}

/** What a buyer asks for is always seen by somebody. */
export async function reviewStepsFor(order: PlacedOrder, askedFen: number): Promise<StepPlan[]> {
  const steps = await schoolStepsFor(order, askedFen);
  return steps.length > 0 ? steps : [ANY_REVIEWER];
}

async function assertStaffed(steps: StepRule[]): Promise<void> {
  const reviewers = await listReviewers();
  for (const [index, step] of steps.entries()) {
    if (!step.staffIds.every((staffId) => reviewers.some(({ id }) => id === staffId))) {
      throw invalidField(`steps.${index}.staffIds`, '所选员工都须有“审批售后与退款”权限');
    }
    if (!reviewers.some((reviewer) => isNamedBy(step, reviewer))) {
      throw invalidField(`steps.${index}.roleId`, '这个角色里没有能审批售后的员工');
    }
  }
}

async function describeEdit(
  before: AfterSaleSettings,
  after: AfterSaleSettings,
): Promise<FieldChange[]> {
  const roleNames = await readRoleNames();
  const reviewers = await listReviewers();
  const inWords = ({ name, roleId, staffIds, aboveFen }: StepRule): string => {
    const terms = [
      roleId && roleNames.get(roleId),
      ...reviewers.filter(({ id }) => staffIds.includes(id)).map((reviewer) => reviewer.name),
      aboveFen !== null && `超过 ${showYuan(aboveFen)}`,
    ];
    return `${name}（${terms.filter(Boolean).join('，')}）`;
  };
  return describeChanges(
    { ...before, steps: before.steps.map(inWords) },
    { ...after, steps: after.steps.map(inWords) },
    { windowDays: '可申请退款的天数', steps: '审批步骤' },
  );
}

export async function saveSettings(edit: AfterSaleSettings): Promise<FieldChange[]> {
  await db().insert(afterSaleSettings).values(DEFAULTS).onConflictDoNothing();
  await claimVersion(afterSaleSettings, undefined, edit.version);
  await assertStaffed(edit.steps);
  const before = await readSettings();

  await db().update(afterSaleSettings).set({ windowDays: edit.windowDays });
  await db().delete(stepRules);
  const rules = edit.steps.map((step, position) => ({ ...step, position }));
  if (rules.length > 0) await db().insert(stepRules).values(rules);
  return describeEdit(before, edit);
}

import { PROMOTER_CONDITIONS, type Programme } from '@contract/promoters';
import { assertProducts } from '@server/modules/campaigns';
import { db } from '@server/runtime/context';
import { claimVersion } from '@server/runtime/database/versions';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { showYuan } from '@server/runtime/money';
import { sanitizeRichText } from '@server/runtime/rich-text';
import { programmes } from './tables';

const DEFAULTS: Programme = {
  isOn: false,
  needsReview: true,
  condition: 'none',
  spentFen: 0,
  productIds: [],
  bindDays: 90,
  percent: 10,
  invitationPercent: 0,
  rates: [],
  terms: '',
  version: 1,
};

export async function readProgramme(): Promise<Programme> {
  const [row] = await db().select().from(programmes);
  return row ?? DEFAULTS;
}

export const percentFor = ({ rates, percent }: Programme, productId: string): number =>
  rates.find((rate) => rate.productId === productId)?.percent ?? percent;

/** Rounded down, so that no two commissions exceed their rates together. */
export const percentOf = (amountFen: number, percent: number): number =>
  Math.floor((amountFen * percent) / 100);

export async function saveProgramme(edit: Programme): Promise<FieldChange[]> {
  await db().insert(programmes).values(DEFAULTS).onConflictDoNothing();
  const version = await claimVersion(programmes, undefined, edit.version);
  await assertProducts('productIds', edit.productIds);
  await assertProducts(
    'rates',
    edit.rates.map(({ productId }) => productId),
  );
  const before = await readProgramme();
  await db()
    .update(programmes)
    .set({ ...edit, terms: sanitizeRichText(edit.terms), version });
  return describeChanges(before, edit, {
    isOn: '启用',
    needsReview: '需要审核',
    condition: ['加入条件', (condition) => PROMOTER_CONDITIONS[condition]],
    spentFen: ['消费金额', showYuan],
    bindDays: '客户绑定天数',
    percent: '佣金比例',
    invitationPercent: '邀请奖励比例',
    rates: ['单独设置的比例', (rates) => rates.map(({ percent }) => `${percent}%`).join('，')],
  });
}

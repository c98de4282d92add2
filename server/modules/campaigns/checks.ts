import { eq, inArray } from 'drizzle-orm';
import { defineJumpTarget } from '@server/modules/decoration';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import type { Exchange } from '@server/runtime/http/route';
import type { CampaignTable } from './records';

const exists = async (table: CampaignTable, id: string): Promise<boolean> =>
  (await db().$count(table, eq(table.id, id))) > 0;

/** Lets staff point tiles and buttons at these campaigns. Call it at the top level of a file. */
export function allowJumps(objectType: number, table: CampaignTable): void {
  defineJumpTarget(objectType, (id) => exists(table, id));
}

/** `field` is the path in the form, here and below. */
export async function assertProducts(field: string, ids: string[]): Promise<void> {
  if ((await db().$count(products, inArray(products.id, ids))) < ids.length) {
    throw invalidField(field, '有商品已不存在，请重新选择');
  }
}

export async function assertCampaign(
  field: string,
  table: CampaignTable,
  id: string | null,
): Promise<void> {
  if (id && !(await exists(table, id))) {
    throw invalidField(field, '所选内容已不存在，请重新选择');
  }
}

/** WeChat forbids rewards for sharing, in its mini-programs and in its browser alike. */
export function mayRewardSharing(
  { allowsSharingInWechat }: { allowsSharingInWechat: boolean },
  { platform, request }: Pick<Exchange, 'platform' | 'request'>,
): boolean {
  const isInWechat =
    platform === 'weapp' || /MicroMessenger/i.test(request.headers['user-agent'] ?? '');
  return allowsSharingInWechat || !isInWechat;
}

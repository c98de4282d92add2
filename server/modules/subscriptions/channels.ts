import type { SubscribePlatform } from '@contract/subscriptions';
import { findIdentity } from '@server/modules/identities';
import { douyinMini, wechatMini, type SubscribeMessage } from '@server/modules/platforms';

const CHANNELS = {
  weapp: { provider: 'wechat-mini', client: wechatMini },
  tt: { provider: 'douyin-mini', client: douyinMini },
} as const;

export async function findOpenId(
  userId: string,
  platform: SubscribePlatform,
): Promise<string | undefined> {
  return (await findIdentity(userId, CHANNELS[platform].provider))?.openId;
}

export function sendThrough(platform: SubscribePlatform, message: SubscribeMessage): Promise<void> {
  return CHANNELS[platform].client.sendSubscribeMessage(message);
}

import { buffer } from 'node:stream/consumers';
import type { Platform } from '@contract/switches';
import { publicImageUrl, readContent, readFile } from '@server/modules/files';
import { findIdentity } from '@server/modules/identities';
import {
  douyinMini,
  wechatMini,
  type ContentScene,
  type Verdict as PlatformVerdict,
} from '@server/modules/platforms';
import { isProviderSetUp } from '@server/modules/provider-settings';
import { schoolAddress } from '@server/modules/schools';
import { transaction } from '@server/runtime/context';
import { unavailable } from '@server/runtime/errors';

export type Answer = PlatformVerdict | { traceId: string };

/** One platform's checks, for one author. They throw when the platform cannot answer. */
export interface Checker {
  brand: string;
  checkText(text: string): Promise<Answer>;
  checkImage(imageId: string): Promise<Answer>;
}

const douyinChecker: Checker = {
  brand: '抖音',
  checkText: (text) => douyinMini.checkText({ text }),
  async checkImage(imageId) {
    const bytes = await buffer(await readContent(await readFile(imageId)));
    return douyinMini.checkImage({ bytes });
  },
};

function wechatChecker(openId: string | undefined, scene: ContentScene): Checker {
  function author(): { openId: string; scene: ContentScene } {
    if (!openId) throw unavailable('作者没有用微信小程序登录过');
    return { openId, scene };
  }
  return {
    brand: '微信',
    checkText: (text) => wechatMini.checkText({ ...author(), text }),
    async checkImage(imageId) {
      const address = await transaction(schoolAddress);
      if (!address) throw unavailable('学校还没有公网地址，微信取不到图片');
      const url = new URL(publicImageUrl(imageId), address).href;
      return wechatMini.checkImage({ ...author(), url });
    },
  };
}

/**
 * The author's own platform if it can check them, else the other: what is written on one shows on
 * all. Douyin goes first then, since WeChat checks only its recent visitors.
 */
export async function chooseChecker(
  authorId: string,
  platform: Platform,
  scene: ContentScene,
): Promise<Checker | undefined> {
  const identity = await findIdentity(authorId, 'wechat-mini');
  const wechat = wechatChecker(identity?.openId, scene);
  if (platform === 'weapp' && identity) return wechat;
  if (await isProviderSetUp('douyin-mini')) return douyinChecker;
  return (await isProviderSetUp('wechat-mini')) ? wechat : undefined;
}

import { createElement, type ReactElement } from 'react';
import { isCancelled, shell } from '../bridge';
import { Pressable } from '../elements';
import { isInWechat } from '../wechat-sdk';
import type { SignPage } from '../wechat-sdk/types';
import { shareInBrowser } from './browser';
import type { ShareOutcome, SharePayload, Sharer, ShareTriggerProps } from './types';
import { offerInWechatMenu, shareInWechat } from './wechat';

function Trigger({ onPress, onShare, className, children }: ShareTriggerProps): ReactElement {
  function press(): void {
    onPress();
    onShare?.();
  }
  return createElement(Pressable, { onPress: press, className }, children);
}

async function share(payload: SharePayload, sign: SignPage): Promise<ShareOutcome> {
  if (isInWechat) return shareInWechat(payload, sign);
  if (!shell || !(await shell.supports('share.open'))) return shareInBrowser(payload);
  try {
    await shell.call('share.open', payload);
    return 'shared';
  } catch (error) {
    if (isCancelled(error)) return 'handed-over';
    throw error;
  }
}

export const sharer: Sharer = {
  Trigger,
  share,
  offerInMenu: isInWechat ? offerInWechatMenu : undefined,
};

import type { ReactElement } from 'react';
import { Pressable } from '../elements';
import { alert, toast } from '../feedback';
import type { ShareTriggerProps } from './types';

async function share(link: ShareTriggerProps['link']): Promise<void> {
  try {
    if (typeof navigator.share === 'function') return await navigator.share(link);
    await navigator.clipboard.writeText(link.url);
    toast('链接已复制，粘贴给好友即可');
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    // Neither works without HTTPS, nor inside some apps' browsers.
    if (!wasCancelled) await alert({ title: '复制链接分享给好友', content: link.url });
  }
}

export function ShareTrigger({ link, ...look }: ShareTriggerProps): ReactElement {
  return <Pressable onPress={() => void share(link)} {...look} />;
}

import { useShareAppMessage } from '@tarojs/taro';
import { useEffect } from 'react';
import { useSession } from '@app/lib/auth';
import type { ShareCard } from '@app/lib/page-context';
import { stored } from '@app/lib/stored-state';
import { sharer } from '@app/platform/share';
import { publicImage, publicLink, recordShare, sharedBy, signPage } from './share-links';

/** Words what the host's own menu shares: a mini-program's, or that of WeChat's browser. */
export function useShareMenu(card: ShareCard & { url: string }, isVisible: boolean): void {
  const { userId } = useSession();
  const school = stored.tenantInfo.use();
  const { title, imageUrl } = card;
  const path = sharedBy(userId, card.url);
  const shareText = school?.name;
  const image = publicImage(imageUrl ?? school?.logUrl);

  useShareAppMessage(() => {
    recordShare(userId, card.url);
    return { title, imageUrl, path };
  });

  useEffect(() => {
    if (!isVisible) return undefined;
    const payload = { shareType: 0, title, shareText, image, url: publicLink(path) } as const;
    return sharer.offerInMenu?.(payload, signPage);
  }, [isVisible, title, shareText, image, path]);
}

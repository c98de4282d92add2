import Taro, { useDidHide, useDidShow, usePullDownRefresh, useShareAppMessage } from '@tarojs/taro';
import { useEffect, useMemo, useState } from 'react';
import { useSession } from '@app/lib/auth';
import type { PageHandle, ShareCard } from '@app/lib/page-context';
import { refetchVisible } from '@app/lib/query-client';
import { splitUrl, withQuery } from '@app/lib/query-string';
import { routes } from '@app/lib/routes';
import { stored } from '@app/lib/stored-state';
import { host } from '@app/platform/host';

interface PageSettings {
  url: string;
  title: string | undefined;
  isShareable: boolean;
}

/** Ties a page to the platform: its visibility, title, pull-down refresh and share menu. */
export function usePageHandle(page: PageSettings): { handle: PageHandle; title: string } {
  const [isVisible, setVisible] = useState(true);
  const [screenTitle, setTitle] = useState<string>();
  const [shareCard, setShareCard] = useState<ShareCard>();
  const schoolName = stored.tenantInfo.use()?.name ?? '网校';
  const title = screenTitle ?? page.title ?? schoolName;

  useDidShow(() => setVisible(true));
  useDidHide(() => setVisible(false));
  usePullDownRefresh(() => void refetchVisible().then(() => Taro.stopPullDownRefresh()));
  useShareAppMessage(() =>
    page.isShareable
      ? { title, ...shareCard, path: signedByMe(page.url) }
      : { title: schoolName, path: signedByMe(routes.startup.path) },
  );

  useEffect(() => {
    if (isVisible) host.setTitle(title);
  }, [isVisible, title]);

  const handle = useMemo(() => ({ isVisible, setTitle, setShareCard }), [isVisible]);
  return { handle, title };
}

/** A shared link names its sharer, and not whoever shared it with them. */
function signedByMe(url: string): string {
  const { path, query } = splitUrl(url);
  return withQuery(path, { ...query, shareID: undefined, uId: useSession.getState().userId });
}

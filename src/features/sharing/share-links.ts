import { api } from '@app/lib/api';
import { BASE_PATH } from '@app/lib/constants';
import { splitUrl, withQuery } from '@app/lib/query-string';
import { host } from '@app/platform/host';
import type { SignPage } from '@app/platform/wechat-sdk/types';

/** A shared page names its sharer, and nobody who had it before them. */
export function sharedBy(userId: string | null, pageUrl: string): string {
  const { path, query } = splitUrl(pageUrl);
  const earlier = {
    shareID: undefined,
    routerShareID: undefined,
    externalUserId: undefined,
    school: undefined,
  };
  return withQuery(path, { ...query, ...earlier, uId: userId });
}

/** Statistics are never worth disturbing a learner, so a failure is dropped. */
export function recordShare(userId: string | null, pageUrl: string): void {
  if (!userId) return;
  const body = { page: splitUrl(pageUrl).path };
  api('POST /api/consumer-oc/Share/share_record', { body }).catch(() => undefined);
}

/** The address at which anybody's browser opens a page of this school. */
export function publicLink(pageUrl: string): string {
  const school = host.school || undefined;
  return withQuery(`${host.publicOrigin()}${BASE_PATH}${pageUrl}`, { school });
}

/** Another app cannot fetch an address that is relative to ours. */
export function publicImage(url: string | null | undefined): string | undefined {
  return url?.replace(/^\/(?!\/)/, `${host.publicOrigin()}/`) || undefined;
}

export const signPage: SignPage = (url) =>
  api('GET /api/consumer-uc/WxConfigure/GetWxSign', { query: { url } });

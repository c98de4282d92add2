import { rememberArrival } from '@app/features/sharing/use-arrival';
import { decodeParams, splitUrl } from '@app/lib/query-string';
import { stored } from '@app/lib/stored-state';

/** Remembers who shared the link that opened the app. A link that names nobody changes nothing. */
export function rememberEntryLink(params: Record<string, unknown> | undefined, page = '/'): void {
  const query = decodeParams(params);
  // A scanned QR code arrives as the whole address that it holds, in `q`.
  const scanned = splitUrl(query.q ?? '').query;
  const shareId =
    query.uId || scanned.uId || scanned.shareID || query.shareID || query.routerShareID;
  const externalUserId = query.externalUserId || scanned.externalUserId;
  rememberArrival(page, shareId, query.channel || scanned.channel);
  if (externalUserId) stored.externalUserId.set(externalUserId);
}

import { host } from '@app/platform/host';
import { withQuery } from './query-string';
import { stored } from './stored-state';

/** Puts the server's address before a root-relative path. A CDN's address stays as it is. */
export function absoluteUrl(path: string): string {
  return /^\/(?!\/)/.test(path) ? `${host.origin}${path}` : path;
}

/** An uploaded image, scaled down to `width` device pixels when given. */
export function imageUrl(id: string, width?: number): string {
  const tenantId = stored.tenantInfo.get()?.id ?? (host.school || undefined);
  return absoluteUrl(withQuery(`/api/Res/imageFile/${id}`, { tenantId, width }));
}

import type { Jump } from '@contract/links';

const APP_PAGE = 100;

/** A jump to a page of the app, such as `/pages/study/index`. */
export function pageJump(route: string, params: Record<string, string> = {}): Jump {
  const query = new URLSearchParams(params).toString();
  return { objectType: APP_PAGE, objectId: query ? `${route}?${query}` : route };
}

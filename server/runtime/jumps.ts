import { OBJECT_TYPES, type Jump } from '@contract/links';

/** A jump to a page of the app, such as `/pages/study/index`. */
export function pageJump(route: string, params: Record<string, string> = {}): Jump {
  const query = new URLSearchParams(params).toString();
  return { objectType: OBJECT_TYPES.appPage, objectId: query ? `${route}?${query}` : route };
}

import { toast } from '@app/platform/feedback';
import type { Jump } from '@contract/links';
import { EMPTY_ID } from './constants';
import { messages } from './messages';
import { openUrl } from './navigation';
import { withQuery } from './query-string';
import { isAppUrl, routes, routeUrl } from './routes';

type Link = (objectId: string) => string;

const page =
  (path: string, idParam = 'id', fixed: object = {}): Link =>
  (objectId) =>
    withQuery(path, { [idParam]: objectId, ...fixed });

const course = page(routes.courseDetails.path);

/** The specification's object types. A row starts to work when its page joins `routes`. */
const OBJECT_LINKS: Record<number, Link> = {
  0: course,
  1: course,
  2: page('/pages-activity/test-student-serve/test-student-serve-graphicDetails'),
  3: page('/pages-course/series-courses-detail-page/series-courses-detail-page'),
  // A product. Every product is a course, under the same id.
  4: course,
  6: page('/pages-examine/test-detalis/test-detalis'),
  7: page('/pages-microForm/micro-form/micro-form', 'fId'),
  8: (url) => routeUrl('thirdParty', { url }),
  9: page('/pages-pay/coupon-details/coupon-details'),
  11: page('/pages-activity/test-student-serve/test-student-serve-details'),
  12: page(
    '/pages-course/pages-marketing-live-details/pages-marketing-live-details',
    'marketingId',
  ),
  13: page('/pages-specialColumn/special-column-index/special-column-index'),
  14: page(routes.selfBuilt.path),
  15: page('/pages-activity/file/list'),
  16: page('/pages-activity/test-student-serve/serve-column-list'),
  17: page('/pages-course/hot-live-broadcast/hot-live-broadcast'),
  18: page('/pages-promotion/event-promotion/event-promotion', 'activeId'),
  19: page('/pages-giftPack/gift-pack/gift-pack', 'id', { isHomePage: 1 }),
  20: page('/pages-jobFair/identity-page/identity-page'),
  21: page('/pages-examine/do-exercise/dry-run-competition/details'),
  100: (route) => route,
};

/** Where a jump leads, or undefined when the app has no page for it. */
export function jumpUrl({ objectType, objectId }: Jump): string | undefined {
  const url = OBJECT_LINKS[objectType]?.(objectId);
  return isAppUrl(url) ? url : undefined;
}

/** Follows a tile, banner or menu entry. One without an object leads nowhere, and says nothing. */
export async function openJump(jump: Jump | null | undefined): Promise<void> {
  if (!jump?.objectId || jump.objectId === EMPTY_ID) return;
  const url = jumpUrl(jump);
  if (url) await openUrl(url);
  else toast(messages.notAvailable);
}

/** Follows a link in rich text: a page of the app, or an outside address. */
export function openLink(href: string): Promise<void> {
  return openUrl(/^https?:\/\//i.test(href) ? routeUrl('thirdParty', { url: href }) : href);
}

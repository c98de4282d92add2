import { usePageUrl } from '@app/lib/navigation';
import { findRoute, routes } from '@app/lib/routes';
import type { PageCode } from '@contract/adverts';

/** Asked once for each launch, so that what has been seen does not vanish under the reader. */
export const ONCE = { staleTime: Infinity };

const PAGE_CODES = new Map<unknown, PageCode>([
  [routes.home, 'home'],
  [routes.selectCourse, 'courses'],
  [routes.campus, 'campus'],
  [routes.study, 'study'],
  [routes.my, 'my'],
]);

export const usePageCode = (): PageCode | undefined => PAGE_CODES.get(findRoute(usePageUrl()));

import type { ExamSite } from '@contract/exam-sites';

export const SITES = 'GET /api/consumer-oc/Site/list';
export const MY_SITES = 'GET /api/consumer-oc/Site/collect_site_list';

/** No finer than the position that it was measured from. */
export const distanceTo = ({ distanceMetres }: ExamSite): string | undefined =>
  distanceMetres === null ? undefined : `${Math.max(0.1, distanceMetres / 1000).toFixed(1)} 公里`;

import type { FeatureSwitch } from './switches';

/** How the paths of each feature's own pages begin. */
const FEATURE_PAGES: Record<FeatureSwitch, RegExp> = {
  community: /^\/(pages\/campus|pages-campus(?!\/pages-exam-info))\//,
  careers: /^\/pages-(resume|post|jobFair|enterprise)\//,
  live: /^\/pages-course\/(hot-live|pages-marketing-live(?!-prize))/,
  lottery: /^\/(pages-course|platforms\/h5)\/pages-lottery\//,
  promoters: /^\/pages-my\/extension-product\//,
  redemption: /^\/pages-extra\/redeem\//,
};

/** The switch that turns a page off, if one does. */
export function featureOfPage(path: string): FeatureSwitch | undefined {
  return (Object.keys(FEATURE_PAGES) as FeatureSwitch[]).find((feature) =>
    FEATURE_PAGES[feature].test(path),
  );
}

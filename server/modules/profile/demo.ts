import { DEMO_PHONES, type TourStop } from '@contract/demo';

const SETTINGS = '/pages-my/setting-center';

export function tour(): Promise<TourStop[]> {
  const asLearner = { query: '', account: DEMO_PHONES.learner };
  return Promise.resolve([
    { ...asLearner, route: `${SETTINGS}/setting-center`, expect: '清除缓存' },
  ]);
}

import type { ConsoleStop, TourStop } from '@contract/demo';
import { findDemoCourse } from '@server/modules/courses';
import { transaction } from '@server/runtime/context';
import { setHotWords } from './hot-words';

const HOT_WORDS = ['初级会计', '经济法', '借贷记账', '财务管理', '综合素质', '试讲', '备考方法'];

export function seedDemo(): Promise<void> {
  return transaction(() => setHotWords(HOT_WORDS));
}

export async function tour(): Promise<TourStop[]> {
  const { title } = await findDemoCourse('economic-law');
  return [
    {
      route: '/pages-index/pages-search-index/pages-search-index',
      query: new URLSearchParams({ keyword: '经济法' }).toString(),
      account: null,
      expect: title,
    },
  ];
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([{ path: '/hot-words', expect: '试搜' }]);
}

import type { ConsoleStop, TourStop } from '@contract/demo';
import { demoFile } from '@server/modules/files';
import { createOffering, findFirstOffering } from '@server/modules/offerings';
import { transaction } from '@server/runtime/context';
import { saveArticleIds, saveBody } from './editing';

const COLLECTION = '考前一个月（演示）';

const ARTICLES = [
  {
    title: '考试当天带什么（演示）',
    priceFen: 0,
    intro: '<p>前一晚把东西装进一个透明袋，第二天拿起就走。</p>',
    body: '<ol><li>身份证原件和纸质准考证，准考证多打印一份。</li><li>黑色签字笔两支。</li><li>先查好路线，留出四十分钟余量。</li></ol>',
  },
  {
    title: '最后三十天怎么安排（演示）',
    priceFen: 300,
    intro: '<p>这时不要再开新的教材。把时间分成三段，每段只做一件事。</p>',
    body: '<p>头十天按章重做错题；中间十天隔天做一套真题；最后十天只看错题本，并按考试的时间作息。</p>',
  },
];

export async function seedDemo(): Promise<void> {
  const { id: coverId } = await demoFile('cover-study-method');
  await transaction(async () => {
    const shown = { coverId, state: 'published' } as const;
    const articleIds = [];
    for (const { body, ...fields } of ARTICLES) {
      const { id } = await createOffering('article', { ...fields, ...shown });
      await saveBody(id, body);
      articleIds.push(id);
    }
    const { id } = await createOffering('collection', {
      title: COLLECTION,
      priceFen: 200,
      ...shown,
    });
    await saveArticleIds(id, articleIds);
  });
}

export async function tour(): Promise<TourStop[]> {
  const stop = async (
    page: string,
    type: 'article' | 'collection',
    expect: string,
  ): Promise<TourStop> => ({
    route: `/pages-activity/test-student-serve/${page}`,
    query: `id=${(await findFirstOffering(type)).id}`,
    account: null,
    expect,
  });
  return [
    await stop('test-student-serve-graphicDetails', 'article', '黑色签字笔两支'),
    await stop('serve-column-list', 'collection', '最后三十天怎么安排'),
  ];
}

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([
    { path: '/articles', expect: '考试当天带什么' },
    { path: '/collections', expect: COLLECTION },
  ]);

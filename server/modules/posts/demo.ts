import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { demoCircleId, demoTopicId } from '@server/modules/circles';
import { DEMO_ASSETS, storeFile } from '@server/modules/files';
import { follow } from '@server/modules/relations';
import { asOfDaysAgo } from '@server/modules/sandbox';
import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { packagePath } from '@server/runtime/package-path';
import { commentOnPost, replyToComment } from './commenting';
import { publishPost } from './publishing';
import { react } from './reactions';
import { posts, type StoredPost } from './tables';

const MNEMONIC =
  '（演示）分录总记反？我现在先问自己：这笔钱从哪来，到哪去。来处记贷方，去处记借方，八成的题都能对上。';
const QUESTION = '（演示）试讲的导入一般控制在多久？我每次一紧张就讲到三分钟。';
const BOOKS = '（演示）练习册和口袋书都到了，今晚从第一章开始。';
const MINE = '（演示）打卡第 7 天：固定资产折旧的四种方法终于分清了。';
const COMMENT = '（演示）这个办法好，预收账款我就是这样想通的。';
const PHOTOS = ['cover-accounting-workbook', 'cover-teacher-pocket-book'] as const;

const sending = { platform: 'h5', requestKey: 'demo-post' } as const;

async function uploadPhotos(uploaderId: string): Promise<string[]> {
  const ids = [];
  for (const asset of PHOTOS) {
    const source = packagePath('server/modules/files/demo-assets', `${asset}.jpg`);
    const name = `${DEMO_ASSETS[asset].title}.jpg`;
    ids.push((await storeFile({ source, name, visibility: 'public', uploaderId })).id);
  }
  return ids;
}

export async function seedDemo(): Promise<void> {
  const { learnerId, classmates, ...places } = await transaction(async () => ({
    learnerId: (await demoAccount(DEMO_PHONES.learner)).id,
    classmates: (await demoClassmates()).slice(0, 7).map(({ id }) => id),
    entries: { circleId: await demoCircleId('accounting'), topicId: await demoTopicId('entries') },
    interview: {
      circleId: await demoCircleId('teaching'),
      topicId: await demoTopicId('interview'),
    },
    daily: { topicId: await demoTopicId('daily') },
  }));
  const classmate = (index: number): string => onlyRow(classmates.slice(index));
  const plain = { ...sending, isQuestion: false, photoIds: [] };

  await asOfDaysAgo(3, () =>
    publishPost(classmate(6), { ...plain, ...places.interview, isQuestion: true, text: QUESTION }),
  );
  await asOfDaysAgo(2, () => publishPost(learnerId, { ...plain, ...places.daily, text: MINE }));
  const photoIds = await uploadPhotos(classmate(1));
  await asOfDaysAgo(1.5, () =>
    publishPost(classmate(1), { ...plain, ...places.daily, text: BOOKS, photoIds }),
  );
  await asOfDaysAgo(1, async () => {
    const { id } = await publishPost(classmate(0), { ...plain, ...places.entries, text: MNEMONIC });
    const comment = await commentOnPost(learnerId, { ...sending, id, text: COMMENT });
    await replyToComment(classmate(0), { ...sending, id: comment.id, text: '（演示）一起加油！' });
    await transaction(async () => {
      for (const userId of classmates.slice(1, 5)) await react(userId, 'like', { id, isOn: true });
      await react(learnerId, 'collect', { id, isOn: true });
      await follow(learnerId, classmate(0));
      await follow(classmate(0), learnerId);
    });
  });
}

export async function findDemoPost(): Promise<StoredPost | undefined> {
  return (await db().select().from(posts).where(eq(posts.text, MNEMONIC)))[0];
}

export async function tour(): Promise<TourStop[]> {
  const post = await findDemoPost();
  if (!post) return [];
  const stop = (page: string, query: string): TourStop => ({
    route: `/pages-campus/${page}/${page}`,
    query,
    account: DEMO_PHONES.learner,
    expect: MNEMONIC,
  });
  return [
    { route: '/pages/campus/campus', query: '', account: null, expect: MNEMONIC },
    { ...stop('pages-circlet-dynamic', `id=${post.id}`), expect: COMMENT },
    stop('pages-circlet-details', `id=${post.circleId}`),
    stop('pages-topic-details', `id=${post.topicId}`),
    stop('pages-user-dynamic', `id=${post.userId}`),
    stop('page-campus-search', `keyword=${encodeURIComponent('分录')}`),
    { ...stop('pages-release-question', `topicId=${post.topicId}`), expect: '分录怎么记' },
    { ...stop('pages-complaint', `id=${post.id}`), expect: '广告或引流' },
  ];
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([
    { path: '/posts', expect: MINE },
    { path: '/post-comments', expect: COMMENT },
  ]);
}

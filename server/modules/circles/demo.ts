import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { createCircle, createTopic } from './editing';
import { followTopic, joinCircle } from './membership';
import { circles, topics } from './tables';

const CIRCLES = {
  accounting: {
    name: '初级会计备考圈',
    classValue: 'exam',
    intro: '（演示）两科一起过，每天互相督促。',
  },
  teaching: {
    name: '教资上岸圈',
    classValue: 'exam',
    intro: '（演示）笔试经验和面试试讲，都在这里聊。',
  },
  working: { name: '在职备考圈', classValue: 'life', intro: '（演示）白天上班，晚上看书的人。' },
};

const TOPICS = {
  daily: {
    name: '今日学习打卡',
    classValue: 'study',
    intro: '（演示）今天学了什么？写下来就是进度。',
  },
  entries: { name: '分录怎么记', classValue: 'study', intro: '（演示）口诀、图示和易错点。' },
  interview: {
    name: '面试那十分钟',
    classValue: 'experience',
    intro: '（演示）试讲怎样开头和收尾。',
  },
};

export async function demoCircleId(key: keyof typeof CIRCLES): Promise<string> {
  return onlyRow(await db().select().from(circles).where(eq(circles.name, CIRCLES[key].name))).id;
}

export async function demoTopicId(key: keyof typeof TOPICS): Promise<string> {
  return onlyRow(await db().select().from(topics).where(eq(topics.name, TOPICS[key].name))).id;
}

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const shown = { isHidden: false, weight: 0 };
    for (const circle of Object.values(CIRCLES)) {
      await createCircle({ ...circle, ...shown, iconId: null });
    }
    const accounting = await demoCircleId('accounting');
    const teaching = await demoCircleId('teaching');
    const daily = await createTopic({ ...TOPICS.daily, ...shown, circleId: null });
    await createTopic({ ...TOPICS.entries, ...shown, circleId: accounting });
    await createTopic({ ...TOPICS.interview, ...shown, circleId: teaching });

    const learner = await demoAccount(DEMO_PHONES.learner);
    const people = [learner, ...(await demoClassmates()).slice(0, 8)];
    for (const [index, { id }] of people.entries()) {
      await joinCircle(id, index < 6 ? accounting : teaching);
      if (index % 2 === 0) await followTopic(id, daily.id);
    }
  });
}

export function tour(): Promise<TourStop[]> {
  const stop = { query: '', account: null };
  return Promise.resolve([
    { ...stop, route: '/pages-campus/pages-all-topic/pages-all-topic', expect: TOPICS.daily.name },
    {
      ...stop,
      route: '/pages-campus/pages-circlet-list/pages-circlet-list',
      expect: CIRCLES.working.name,
    },
  ]);
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([
    { path: '/circles', expect: CIRCLES.accounting.name },
    { path: '/topics', expect: TOPICS.daily.name },
  ]);
}

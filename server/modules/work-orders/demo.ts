import { eq } from 'drizzle-orm';
import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { asOfDaysAgo } from '@server/modules/sandbox';
import { transaction } from '@server/runtime/context';
import { answer, submitFeedback } from './dialogue';
import { selectWorkOrders } from './reading';
import { workOrders } from './tables';

const QUESTION = '（演示）在地铁上看课，视频总是转圈，能不能只听声音？';
const ANSWER = '（演示）可以先学音频课时和讲义，它们用的流量少得多。你的建议我们也记下了。';

async function converse(): Promise<void> {
  const learner = await demoAccount(DEMO_PHONES.learner);
  const feedback = { category: 'course', text: QUESTION, contact: '', photoIds: [] };
  const { id } = await submitFeedback(learner.id, feedback);
  await answer((await demoAccount(DEMO_PHONES.owner)).id, id, { text: ANSWER, photoIds: [] });
}

export const seedDemo = (): Promise<void> => asOfDaysAgo(2, () => transaction(converse));

export async function tour(): Promise<TourStop[]> {
  const found = await selectWorkOrders(eq(workOrders.text, QUESTION)).limit(1);
  const stop = (page: string, query: string, expect: string): TourStop => ({
    route: `/pages-my/opinion-feedback/${page}`,
    account: DEMO_PHONES.learner,
    query,
    expect,
  });
  return found.flatMap(({ id }) => [
    stop('opinion-feedback', '', QUESTION),
    stop('feedback/feedback', '', '课程与学习'),
    stop('feedback-details/feedback-details', `id=${id}`, ANSWER),
    stop('leave-message/leave-message', `id=${id}`, QUESTION),
  ]);
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([{ path: '/work-orders', expect: QUESTION }]);
}

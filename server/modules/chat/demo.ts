import type { ChatAddress } from '@contract/chat';
import { DEMO_PHONES, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { demoClassmates } from '@server/modules/attempts';
import { demoCircleId } from '@server/modules/circles';
import { asOfDaysAgo } from '@server/modules/sandbox';
import { transaction } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { sendMessage } from './sending';

const INVITATION = '（演示）周六上午一起做套模拟卷吗？';
const GREETING = '（演示）今晚八点自习，有人一起吗？';

/** Opens its own transactions. */
export async function sayInDemo(userId: string, address: ChatAddress, text: string): Promise<void> {
  const caller = { userId, loginId: newId() };
  await sendMessage({ ...address, caller, platform: 'h5' }, { requestKey: newId(), text });
}

async function findCast(): Promise<{ learnerId: string; classmateId: string; circleId: string }> {
  return {
    learnerId: (await demoAccount(DEMO_PHONES.learner)).id,
    classmateId: onlyRow(await demoClassmates()).id,
    circleId: await demoCircleId('accounting'),
  };
}

export async function seedDemo(): Promise<void> {
  const { learnerId, classmateId, circleId } = await transaction(findCast);
  const room = { kind: 'circle', id: circleId } as const;
  await asOfDaysAgo(0.5, async () => {
    await sayInDemo(classmateId, room, GREETING);
    await sayInDemo(learnerId, room, '（演示）我来，今天复习第二章。');
    await sayInDemo(
      learnerId,
      { kind: 'private', id: classmateId },
      '（演示）你的分录口诀真好用。',
    );
    await sayInDemo(classmateId, { kind: 'private', id: learnerId }, INVITATION);
  });
}

export async function tour(): Promise<TourStop[]> {
  const { classmateId, circleId } = await findCast();
  const stop = { account: DEMO_PHONES.learner, expect: INVITATION };
  return [
    { ...stop, route: '/pages-my/my-message/index', query: '' },
    { ...stop, route: '/pages-my/my-message/chat-room/index', query: `id=${classmateId}` },
    {
      ...stop,
      route: '/pages-campus/pages-chat-room/pages-chat-room',
      query: `id=${circleId}`,
      expect: GREETING,
    },
  ];
}

import type { ConsoleStop, TourStop } from '@contract/demo';
import type { NoticeText } from '@contract/notices';
import { demoAccount } from '@server/modules/accounts';
import { currentAgreement } from '@server/modules/agreements';
import { DEMO_PHONES } from '@server/modules/demo';
import { transaction } from '@server/runtime/context';
import { sendNextBatch } from './broadcasts';
import { INBOX_ROUTE, notify } from './notify';
import { sendSchoolNotice } from './school-notices';

const WELCOME: NoticeText = {
  title: '欢迎来到演示网校',
  content: '学校发给你的通知都在这里。这是演示消息，可以在管理后台的“通知”页再发一条试试。',
};

const STUDY_TIP: NoticeText = {
  title: '本周学习建议（演示）',
  content: '每天留出二十分钟，听完一讲就把例题独立做一遍。周末回看做错的地方，再开始下一章。',
};

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const owner = await demoAccount(DEMO_PHONES.owner);
    for (const text of [WELCOME, STUDY_TIP]) {
      const { id } = await sendSchoolNotice(owner.id, { audience: 'all', ...text });
      // Sent here and not by its job, so that the demo is whole as soon as it exists.
      await sendNextBatch(id);
    }

    const learner = await demoAccount(DEMO_PHONES.learner);
    const privacyPolicy = await currentAgreement('privacy');
    await notify(learner.id, '1-1', privacyPolicy, {
      title: `请阅读《${privacyPolicy.title}》（演示）`,
      content: '协议更新时，每位学员都会收到这样一条消息，点开就能看到全文。',
    });
  });
}

export const tour = (): Promise<TourStop[]> =>
  Promise.resolve([
    { route: INBOX_ROUTE, query: '', account: DEMO_PHONES.learner, expect: WELCOME.title },
  ]);

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([{ path: '/notices', expect: WELCOME.title }]);

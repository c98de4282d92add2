import { DEMO_PHONES } from '@contract/demo';
import { demoCampaign } from '@server/modules/campaigns';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows } from '@server/runtime/personal-data';
import { countNewcomer } from './inviting';
import { invitationEditing, routes } from './routes';
import { invitees } from './tables';

const TITLE = '邀同学一起备考（演示）';

async function seedInvitation(): Promise<void> {
  await invitationEditing.add({
    ...demoCampaign(TITLE),
    rules: '（演示）同学扫你的海报并首次注册，就算邀请成功。',
    tiers: [
      { count: 1, reward: { kind: 'coins', name: '5 学币', amountFen: 500 } },
      { count: 5, reward: { kind: 'parcel', name: '考点口袋书' } },
    ],
    allowsSharingInWechat: true,
  });
}

// A merge moves neither side, or the tiers that one account has collected would open again.
const rows = [
  personRows(invitees, 'userId', { export: false, onClose: 'keep', onMerge: 'keep' }),
  personRows(invitees, 'inviterId', {
    label: '邀请记录',
    export: { 时间: invitees.createdAt },
    onClose: 'keep',
    onMerge: 'keep',
  }),
];

export const invitationsModule: Module = {
  routes,
  jobs: [countNewcomer],
  personalData: { rows },
  seedDemo: () => transaction(seedInvitation),
  tour: () =>
    Promise.resolve([
      { route: '/pages-my/invite/invite', query: '', account: DEMO_PHONES.learner, expect: TITLE },
    ]),
  consoleTour: () => Promise.resolve([{ path: '/invitations', expect: TITLE }]),
};

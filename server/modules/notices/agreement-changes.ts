import { agreementChanged, readAgreement } from '@server/modules/agreements';
import { listenTo } from '@server/runtime/jobs/define';
import { startBroadcast } from './broadcasts';
import { composeMessage } from './notify';

export const announceAgreementChange = listenTo(
  agreementChanged,
  'notices.announce-agreement-change',
  async ({ agreementId }) => {
    const { id, type, title, changeNote, createdAt } = await readAgreement(agreementId);
    const text = { title: `《${title}》已更新`, content: changeNote || '请阅读更新后的内容。' };
    // Sharing the version's id makes a repeat of this event harmless.
    await startBroadcast(composeMessage('1-1', { id, type }, text), { id, createdAt });
  },
);

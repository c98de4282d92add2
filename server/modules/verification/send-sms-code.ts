import { DEFAULT_DAILY_SMS_BUDGET } from '@contract/providers';
import type { SentCode } from '@contract/verification';
import { requireProviderSettings } from '@server/modules/provider-settings';
import { sendAliyunSms } from '@server/providers/sms/aliyun';
import { currentSchool, transaction } from '@server/runtime/context';
import { unavailable } from '@server/runtime/errors';
import { resetLimit } from '@server/runtime/rate-limits';
import { SECOND_MS } from '@server/runtime/time';
import { redeemImageCode } from './image-codes';
import { CODE_LIFETIME_MS, issueSmsCode, withdrawSmsCode, type Recipient } from './sms-codes';
import { admitSms, RESEND_LIMIT } from './sms-limits';

const TIMING: SentCode = {
  resendAfterSeconds: RESEND_LIMIT.windowMs / SECOND_MS,
  expiresInSeconds: CODE_LIFETIME_MS / SECOND_MS,
};

export async function sendSmsCode(recipient: Recipient, imageCode?: string): Promise<SentCode> {
  const { phone } = recipient;
  const account = currentSchool().isDemo
    ? null
    : await transaction(() => requireProviderSettings('aliyun-sms'));
  if (imageCode) await redeemImageCode(phone, imageCode);

  const { id, code } = await transaction(async () => {
    const dailyBudget = account?.dailyBudget ?? DEFAULT_DAILY_SMS_BUDGET;
    await admitSms({ phone, dailyBudget, hasSolvedImage: Boolean(imageCode) });
    return issueSmsCode(recipient);
  });
  if (!account) return { ...TIMING, sandboxCode: code };

  const outcome = await sendAliyunSms(account, { phone, variables: { code } });
  if (outcome.status === 'failed') {
    await transaction(async () => {
      await withdrawSmsCode(id);
      await resetLimit(RESEND_LIMIT, phone);
    });
    throw unavailable(outcome.explanation, { reason: 'sms-failed' });
  }
  if (outcome.status === 'unknown') {
    throw unavailable('短信可能有延迟：收到后可直接输入，没收到请 1 分钟后重新获取', {
      reason: 'sms-unconfirmed',
      retryAfterSeconds: TIMING.resendAfterSeconds,
    });
  }
  return TIMING;
}

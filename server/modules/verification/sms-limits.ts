import { and, eq, gt, gte, isNull, type SQL } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest, tooManyRequests } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import {
  DAY_MS,
  fromNow,
  HOUR_MS,
  MINUTE_MS,
  schoolDay,
  startOfSchoolDay,
} from '@server/runtime/time';
import { smsCodes } from './tables';

export const RESEND_LIMIT: RateLimit = {
  name: 'sms-per-minute',
  max: 1,
  windowMs: MINUTE_MS,
  message: '每分钟只能获取 1 次验证码，请稍后再试',
};

/** Aliyun's own limits for one number, longest first so that a refusal names the real wait. */
const PHONE_LIMITS: readonly RateLimit[] = [
  { name: 'sms-per-day', max: 10, windowMs: DAY_MS, message: '每 24 小时最多获取 10 次验证码' },
  { name: 'sms-per-hour', max: 5, windowMs: HOUR_MS, message: '每小时最多获取 5 次验证码' },
  RESEND_LIMIT,
];

const QUIET_PERIOD_MS = 10 * MINUTE_MS;
const MAX_UNUSED_PER_PHONE = 3;
const MAX_UNUSED_SHARE_OF_BUDGET = 0.1;

function countToday(...conditions: SQL[]): Promise<number> {
  const isToday = gte(smsCodes.createdAt, startOfSchoolDay(schoolDay()));
  return db().$count(smsCodes, and(isToday, ...conditions));
}

/**
 * People use the codes that they ask for; scripts that flood a phone or drain the budget do not.
 * So only unused codes bring up the image, and most people, those on screen readers among them,
 * never meet it.
 */
async function needsImageCode(phone: string, dailyBudget: number): Promise<boolean> {
  const isUnused = isNull(smsCodes.usedAt);
  const isForPhone = eq(smsCodes.phone, phone);
  const isRecent = gt(smsCodes.createdAt, fromNow(-QUIET_PERIOD_MS));
  return (
    (await db().$count(smsCodes, and(isUnused, isForPhone, isRecent))) > 0 ||
    (await countToday(isUnused, isForPhone)) >= MAX_UNUSED_PER_PHONE ||
    (await countToday(isUnused)) >= dailyBudget * MAX_UNUSED_SHARE_OF_BUDGET
  );
}

interface SmsRequest {
  phone: string;
  dailyBudget: number;
  hasSolvedImage: boolean;
}

/** Refuses a message that may not be sent. Issue its code in the same transaction. */
export async function admitSms({ phone, dailyBudget, hasSolvedImage }: SmsRequest): Promise<void> {
  await lockName('sms-budget');
  for (const limit of PHONE_LIMITS) await spend(limit, phone);
  if ((await countToday()) >= dailyBudget) {
    const message = `学校今天的短信额度（${dailyBudget} 条）已用完，请改用密码登录或联系学校`;
    throw tooManyRequests(message, { reason: 'sms-budget' });
  }
  if (!hasSolvedImage && (await needsImageCode(phone, dailyBudget))) {
    throw badRequest('请先输入图形验证码', { reason: 'image-code-required' });
  }
}

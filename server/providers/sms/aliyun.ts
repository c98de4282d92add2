import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { TestResult } from '@contract/provider-settings';
import { readSettings } from '@server/runtime/config';
import {
  assertNoTransaction,
  currentRuntime,
  currentSchool,
  raiseAlert,
} from '@server/runtime/context';
import { errorCode, errorMessage } from '@server/runtime/errors';
import { canonicalQuery, type AccessKey } from '../aliyun/signature';
import { signedHeaders } from '../aliyun/signed-headers';
import { explainAliyunError, UNREACHABLE, type SmsFailure } from './aliyun-errors';

/** Settings of the installation: a school never chooses an address that the server calls. */
const environmentSchema = z.object({
  ALIYUN_SMS_ENDPOINT: z.url({ protocol: /^https?$/ }).default('https://dysmsapi.aliyuncs.com'),
  ALIYUN_SMS_TIMEOUT_MS: z.coerce.number().int().min(1).default(10_000),
});

const answerSchema = z.object({ Code: z.string() });

/** Failures that come before a byte of the request has left. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

const FAULTS_OF_ONE_PHONE = ['isv.BUSINESS_LIMIT_CONTROL', 'isv.MOBILE_NUMBER_ILLEGAL'];

export interface AliyunSmsAccount extends AccessKey {
  signName: string;
  templateCode: string;
}

export interface Sms {
  phone: string;
  /** The values of the template's variables. */
  variables: Record<string, string>;
}

/** `unknown` means that no answer came back, so the message may still arrive. */
export type SmsOutcome = { status: 'sent' | 'unknown' } | ({ status: 'failed' } & SmsFailure);

function signedRequest(endpoint: string, account: AliyunSmsAccount, sms: Sms): Request {
  const query = {
    PhoneNumbers: sms.phone,
    SignName: account.signName,
    TemplateCode: account.templateCode,
    TemplateParam: JSON.stringify(sms.variables),
  };
  const url = new URL(`/?${canonicalQuery(query)}`, endpoint);
  const action = { host: url.host, action: 'SendSms', version: '2017-05-25', query };
  return new Request(url, {
    method: 'POST',
    headers: signedHeaders(action, account),
    redirect: 'error',
  });
}

/** Asks once and never retries: SendSms is not idempotent, and each message costs money. */
export async function sendAliyunSms(account: AliyunSmsAccount, sms: Sms): Promise<SmsOutcome> {
  assertNoTransaction('Sending an SMS');
  const { config, log } = currentRuntime();
  const settings = readSettings(environmentSchema, config.environment);
  const request = signedRequest(settings.ALIYUN_SMS_ENDPOINT, account, sms);
  const school = currentSchool().slug;

  try {
    const signal = AbortSignal.timeout(settings.ALIYUN_SMS_TIMEOUT_MS);
    const response = await fetch(request, { signal });
    const { Code: code } = answerSchema.parse(await response.json());
    if (code === 'OK') return { status: 'sent' };
    // Aliyun's own message can quote the signed request, and with it the phone and the code.
    log.warn({ school, code }, 'Aliyun refused an SMS');
    const failure = explainAliyunError(code);
    if (!FAULTS_OF_ONE_PHONE.includes(code)) raiseAlert('sms', `${code}：${failure.remedy}`);
    return { status: 'failed', ...failure };
  } catch (error) {
    log.warn({ school, cause: errorMessage(error) }, 'Aliyun gave no answer to an SMS');
    raiseAlert('sms', `阿里云没有答复：${errorMessage(error)}`);
    return NEVER_CONNECTED.test(errorCode(error) ?? '')
      ? { status: 'failed', ...UNREACHABLE }
      : { status: 'unknown' };
  }
}

/** Sends a real message, since nothing less proves the key, signature, template and balance. */
export async function testAliyunSms(
  account: AliyunSmsAccount,
  { phone }: { phone: string },
): Promise<TestResult> {
  const code = String(randomInt(100_000, 1_000_000));
  const outcome = await sendAliyunSms(account, { phone, variables: { code } });
  switch (outcome.status) {
    case 'sent':
      return { isWorking: true, message: `阿里云已受理。手机收到验证码 ${code}，就说明一切正常。` };
    case 'failed':
      return { isWorking: false, message: outcome.remedy };
    case 'unknown':
      return {
        isWorking: false,
        message: '等待阿里云答复超时或连接中断，短信可能已经发出。请先查看手机，稍后再试。',
      };
  }
}

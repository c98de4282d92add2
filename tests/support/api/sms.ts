import { saveProviderSettings } from '@server/modules/provider-settings';
import { ALIYUN_ACCOUNT, startAliyunSms } from '../stand-ins/aliyun-sms';
import { setUpServer } from '.';

export const SEND_CODE = 'POST /api/consumer-uc/User/SendVerificationCodeByPhone';
export const SMS_LOGIN = 'POST /api/consumer-uc/User/RegisterAndLoginByPhone';

export const otherCodeThan = (code) => code.slice(0, -1) + ((Number(code.at(-1)) + 1) % 10);

/** `setUpServer` with the Aliyun stand-in behind it. */
export function setUpServerWithSms(environment = {}, options = {}) {
  const sms = { aliyun: undefined, server: undefined, createSchool };
  sms.server = setUpServer(async () => {
    sms.aliyun = await startAliyunSms();
    return { ...environment, ALIYUN_SMS_ENDPOINT: sms.aliyun.endpoint };
  }, options);
  beforeEach(() => void sms.aliyun.messages.splice(0));
  afterAll(() => sms.aliyun.close());

  /** A school that has set up its provider. */
  async function createSchool(settings = {}) {
    const school = await sms.server.createSchool();
    await school.run(() => saveProviderSettings('aliyun-sms', { ...ALIYUN_ACCOUNT, ...settings }));
    return {
      ...school,
      askForCode: (phone, query = {}) =>
        school.guest.attempt(SEND_CODE, { query: { phone, ...query } }),
      /** The code that reaches the phone. */
      async receiveCode(phone, query = {}) {
        await school.guest.call(SEND_CODE, { query: { phone, ...query } });
        return sms.aliyun.lastCodeFor(phone);
      },
      tryCode: (phone, code) => school.anonymous.attempt(SMS_LOGIN, { body: { phone, code } }),
    };
  }

  return sms;
}

import { z } from 'zod';
import { loginResultSchema } from './accounts';
import { phone, requiredText } from './common';
import { defineCalls } from './define';
import { smsCode } from './verification';

export const loginProviderSchema = z.enum([
  'wechat-mini',
  'wechat-official',
  'douyin-mini',
  'wechat-app',
  'douyin-app',
]);
export type LoginProvider = z.infer<typeof loginProviderSchema>;

const miniProgramSchema = loginProviderSchema.extract(['wechat-mini', 'douyin-mini']);
export type MiniProgramProvider = z.infer<typeof miniProgramSchema>;

/** By the SIM card's number. These prove a phone, and leave no identity. */
const carrierLoginSchema = z.enum(['carrier-app', 'carrier-web']);
export type CarrierLogin = z.infer<typeof carrierLoginSchema>;

const carrierToken = requiredText(8000).describe('From Aliyun’s SDK. It is good for one use.');

const carrierWebStartSchema = z.object({
  sdkUrl: z.string(),
  accessToken: z.string(),
  jwtToken: z.string(),
});
export type CarrierWebStart = z.infer<typeof carrierWebStartSchema>;

const code = requiredText(512).describe('From the platform. It is good for one use.');

const ticket = z
  .string()
  .min(1)
  .max(2000)
  .describe('A sealed identity. It lasts 10 minutes, for one use by the device that got it.');

const loginOutcomeSchema = z.discriminatedUnion('state', [
  z.object({
    state: z.literal('logged-in'),
    login: loginResultSchema,
    notice: z.string().nullable().describe('Set once, when the person has a second account.'),
  }),
  z.object({ state: z.literal('needs-phone'), ticket }),
]);
export type LoginOutcome = z.infer<typeof loginOutcomeSchema>;

const linkedIdentitySchema = z.object({
  provider: loginProviderSchema,
  linkedAt: z.iso.datetime().nullable().describe('Null when the account has none.'),
});
export type LinkedIdentity = z.infer<typeof linkedIdentitySchema>;

/** For a call that gives the address of a platform's web authorisation. */
export const authorisationQuery = z.object({
  school: z
    .string()
    .regex(/^[\w-]{1,40}$/)
    .optional()
    .describe('The `?school=` that the browser came with, which the return address keeps.'),
});

export const identitiesCalls = defineCalls({
  'GET /api/consumer-uc/User/LoginProviders': {
    summary: 'The platforms that this school lets people log in with',
    access: 'guest',
    response: z.array(z.union([loginProviderSchema, carrierLoginSchema])),
  },
  'POST /api/consumer-uc/User/AppletRegisterAndLoginRedis': {
    summary: 'Log in with the code of wx.login',
    access: 'guest',
    body: z.object({ code }),
    response: loginOutcomeSchema,
  },
  'POST /api/consumer-uc/User/DouYinAppletRegisterAndLoginRedis': {
    summary: 'Log in with the code of tt.login',
    access: 'guest',
    body: z.object({ code }),
    response: loginOutcomeSchema,
  },
  'POST /api/consumer-uc/User/AppWeChatRegisterAndLoginRedis': {
    summary: 'Log in with the code that WeChat gave the school’s own app',
    access: 'guest',
    body: z.object({ code }),
    response: loginOutcomeSchema,
  },
  'POST /api/consumer-uc/User/DouYinAppRegisterAndLoginRedis': {
    summary: 'Log in with the code that Douyin gave the school’s own app',
    access: 'guest',
    body: z.object({ code }),
    response: loginOutcomeSchema,
  },
  'POST /api/consumer-uc/User/OneClickLogin': {
    summary: 'Log in or register with the SIM card’s number, in the school’s own app',
    access: 'guest',
    body: z.object({ token: carrierToken }),
    response: loginResultSchema,
  },
  'GET /api/consumer-uc/User/H5OneClickAuthToken': {
    summary: 'Where Aliyun’s number authentication web SDK is, and the tokens that start it',
    access: 'guest',
    response: carrierWebStartSchema,
  },
  'POST /api/consumer-uc/User/H5OneClickLogin': {
    summary: 'Log in or register with the SIM card’s number, in a phone’s browser',
    access: 'guest',
    body: z.object({ token: carrierToken }),
    response: loginResultSchema,
  },
  'GET /api/consumer-uc/User/GetAuthToken': {
    summary:
      'The address of WeChat’s web authorisation, with a state that only this device can use',
    access: 'guest',
    query: authorisationQuery,
    response: z.object({ url: z.string() }),
  },
  'GET /api/consumer-uc/User/wechat_official_info_by_code': {
    summary: 'Exchange what WeChat’s web authorisation returned for a ticket',
    access: 'guest',
    query: z.object({ code, state: requiredText(128) }),
    response: z.object({ ticket }),
  },
  'POST /api/consumer-uc/User/RegisterAndLoginRedis': {
    summary: 'Log in with a ticket',
    access: 'guest',
    body: z.object({ ticket }),
    response: loginOutcomeSchema,
  },
  'GET /api/consumer-uc/User/phone_by_applet_authorization': {
    summary: 'Add the phone that a mini-program’s button authorised to a ticket',
    access: 'guest',
    query: z.object({ ticket, code }),
    response: z.object({ ticket }),
  },
  'POST /api/consumer-uc/User/BindOpenIdRegisterAndLoginRedis': {
    summary: 'Give a new identity to the account of a verified phone, creating it if need be',
    access: 'guest',
    body: z.object({
      ticket,
      sms: z.object({ phone, code: smsCode }).optional().describe('Unless the ticket has a phone.'),
    }),
    response: loginResultSchema,
  },
  'GET /api/CustomerCenter/Customer/OpenIdByCode': {
    summary: 'Exchange a mini-program’s login code for a ticket, in order to link it',
    access: 'learner',
    query: z.object({ provider: miniProgramSchema, code }),
    response: z.object({ ticket }),
  },
  'GET /api/consumer-uc/User/OpenId': {
    summary: 'Which of the school’s platforms my account is linked to',
    access: 'learner',
    response: z.array(linkedIdentitySchema),
  },
  'POST /api/consumer-uc/User/LinkIdentity': {
    summary: 'Link a ticket’s identity to my account; refused if another account has it',
    access: 'learner',
    body: z.object({ ticket }),
  },
  'POST /api/consumer-uc/User/UnlinkIdentity': {
    summary: 'Unlink an identity and those that share its unionid, unless it is the last way in',
    access: 'learner',
    body: z.object({ provider: loginProviderSchema }),
  },
});

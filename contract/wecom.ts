import { z } from 'zod';
import { loginResultSchema } from './accounts';
import { requiredText } from './common';
import { defineCalls } from './define';
import { authorisationQuery } from './identities';

const standingSchema = z.object({
  isOffered: z.boolean().describe('Whether the school has WeCom and an address to return to'),
  staff: z
    .object({ name: z.string(), avatarId: z.string().nullable(), isLinked: z.boolean() })
    .nullable()
    .describe('The caller, if they are on the school’s staff'),
});
export type WecomStanding = z.infer<typeof standingSchema>;

const outcomeSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('logged-in'), login: loginResultSchema }),
  z.object({ state: z.literal('linked') }),
  z.object({ state: z.literal('needs-link') }),
  z.object({ state: z.literal('outsider') }),
]);
export type WecomOutcome = z.infer<typeof outcomeSchema>;

export const wecomCalls = defineCalls({
  'GET /api/consumer-uc/User/WecomStanding': {
    summary: 'Whether the school uses WeCom, and whether I am staff and linked to it',
    access: 'guest',
    response: standingSchema,
  },
  'GET /api/consumer-uc/User/WecomAuthorizeUrl': {
    summary: 'The address of WeCom’s authorisation, with a state that only this device can use',
    access: 'guest',
    query: authorisationQuery,
    response: z.object({ url: z.string() }),
  },
  'GET /api/consumer-uc/User/GetUserInfoByQWUserId': {
    summary: 'Log in a linked WeCom member, or link the member to the staff account that calls',
    access: 'guest',
    query: z.object({ code: requiredText(512), state: requiredText(128) }),
    response: outcomeSchema,
  },
  'POST /api/consumer-uc/User/UnlinkWecom': {
    summary: 'Stop WeCom from logging in to my account',
    access: 'learner',
  },
});

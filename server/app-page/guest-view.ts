import type { FastifyInstance } from 'fastify';
import { NIL } from 'uuid';
import type { Envelope } from '@contract/common';
import type { CallDefinition } from '@contract/define';
import type { GuestView } from '@contract/first-screen';
import { calls } from '@contract/index';
import { currentSchool } from '@server/runtime/context';
import { issueAccessToken } from '@server/runtime/tokens';

const definitions: Partial<Record<string, CallDefinition>> = calls;

/** Makes calls as the app would, so that the HTML can hold nothing that a guest may not see. */
export async function guestView(app: FastifyInstance, askedSchool: string): Promise<GuestView> {
  const { access_token } = await issueAccessToken({ userId: null, guestId: NIL });
  const headers = { authorization: access_token, 'x-tenant': currentSchool().id };
  return {
    school: askedSchool,
    async ask(name, input) {
      if (!definitions[name]?.sharedByGuests) return undefined;
      const given = Object.entries(input.query ?? {}).filter(([, value]) => value !== undefined);
      const query = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
      const url = name
        .replace('GET ', '')
        .replace(/\{(\w+)\}/g, (_, key: string) => encodeURIComponent(String(input.params?.[key])));
      const answer = await app.inject({ url, query, headers });
      return answer.statusCode === 200 ? answer.json<Envelope<unknown>>().data : undefined;
    },
  };
}

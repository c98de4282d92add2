import type { z } from 'zod';
import { accountsCalls } from './accounts';
import { agreementsCalls } from './agreements';
import { announcementsCalls } from './announcements';
import { coursesCalls } from './courses';
import { decorationCalls } from './decoration';
import { demoCalls } from './demo';
import { dictionariesCalls } from './dictionaries';
import { entitlementsCalls } from './entitlements';
import { filesCalls } from './files';
import { playerCalls } from './player';
import { productsCalls } from './products';
import { schoolsCalls } from './schools';
import { searchCalls } from './search';
import { studyCalls } from './study';
import { subjectsCalls } from './subjects';
import { verificationCalls } from './verification';
import { visitsCalls } from './visits';

/** Every call that the server answers. */
export const calls = {
  ...accountsCalls,
  ...agreementsCalls,
  ...announcementsCalls,
  ...coursesCalls,
  ...decorationCalls,
  ...demoCalls,
  ...dictionariesCalls,
  ...entitlementsCalls,
  ...filesCalls,
  ...playerCalls,
  ...productsCalls,
  ...schoolsCalls,
  ...searchCalls,
  ...studyCalls,
  ...subjectsCalls,
  ...verificationCalls,
  ...visitsCalls,
};

export type Calls = typeof calls;
export type Call = keyof Calls;

type Part = 'params' | 'query' | 'body';
type PartsOf<Name extends Call> = Part & keyof Calls[Name];

/** What a client sends: the `params`, `query` and `body` that the call declares. */
export type CallInput<Name extends Call> = { [P in PartsOf<Name>]: z.input<Calls[Name][P]> };

/** What a handler receives: the same parts, parsed and with their defaults. */
export type ParsedInput<Name extends Call> = { [P in PartsOf<Name>]: z.output<Calls[Name][P]> };

/** The `data` of a successful answer. */
export type CallResult<Name extends Call> = Calls[Name] extends { response: infer Schema }
  ? z.output<Schema>
  : null;

import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Call, CallResult, Calls, ParsedInput } from '@contract/index';
import type { Permission } from '@contract/permissions';
import type { Platform } from '@contract/switches';
import type { Caller, Guest, Person } from '../tokens';
import type { AuditNote } from './audit';

export interface StaffMember extends Person {
  permissions: ReadonlySet<Permission>;
}

type CallerFor<Access> = Access extends 'public'
  ? Guest | null
  : Access extends 'guest'
    ? Caller
    : Access extends 'learner'
      ? Person
      : StaffMember;

export interface Exchange {
  platform: Platform;
  request: FastifyRequest;
  reply: FastifyReply;
}

export type CallContext<Name extends Call> = ParsedInput<Name> &
  Exchange & {
    caller: CallerFor<Calls[Name]['access']>;
    /**
     * Names what an audited call changed. The entry is written when the call succeeds. `null` is
     * for a repeat of a request that already has its entry, and writes none.
     */
    audit(note: AuditNote | null): void;
  };

/** A call that `produces` a file answers with a body for Fastify to send: a stream or a buffer. */
type Answer<Name extends Call> = Calls[Name] extends { produces: string }
  ? Promise<unknown>
  : Calls[Name] extends { response: unknown }
    ? Promise<CallResult<Name>>
    : Promise<void>;

type Handler<Name extends Call> = (context: CallContext<Name>) => Answer<Name>;

export interface Route {
  call: Call;
  isOneTransaction: boolean;
  checksOwnLogin?: boolean;
  handle(context: object): Promise<unknown>;
}

function define<Name extends Call>(
  call: Name,
  handler: Handler<Name>,
  isOneTransaction: boolean,
): Route {
  // The dispatcher builds the context from this very call's schemas.
  return { call, isOneTransaction, handle: (context) => handler(context as CallContext<Name>) };
}

/** Answers a call in one transaction. */
export function route<Name extends Call>(call: Name, handler: Handler<Name>): Route {
  return define(call, handler, true);
}

/**
 * Answers a call that uploads, hashes or reaches an outside service. Its handler opens a short
 * transaction for each unit of work.
 */
export function routeInSteps<Name extends Call>(call: Name, handler: Handler<Name>): Route {
  return define(call, handler, false);
}

/**
 * Like `routeInSteps`, for a learner's call that shares a transaction with other people's. Only the
 * token has been read: the handler must check the login, in the transaction that does the work.
 */
export function routeInBatches<Name extends Call>(call: Name, handler: Handler<Name>): Route {
  return { ...routeInSteps(call, handler), checksOwnLogin: true };
}

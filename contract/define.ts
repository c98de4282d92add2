import type { z } from 'zod';
import type { Permission } from './permissions';
import type { FeatureSwitch } from './switches';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'HEAD' | 'OPTIONS';

/** A call's name: its method and whole path, with path parameters in braces. */
export type CallName = `${Method} /api/${string}`;

/**
 * Who may make a call. `public` needs no token, `guest` takes any token of the school, `learner` a
 * logged-in person, `staff` any staff member, and a permission a staff member who holds it.
 */
export type Access = 'public' | 'guest' | 'learner' | 'staff' | Permission;

export interface CallDefinition {
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The envelope's `data`. Leave it out when the call answers `null`, or sets `produces`. */
  response?: z.ZodType;
  /** The media type of a request body that the handler streams instead of receiving JSON. */
  consumes?: string;
  /** The media type of a response that is a file instead of an envelope. */
  produces?: string;
  /** The status of a success that has no body, where another protocol wants only headers. */
  headersOnly?: 200 | 201 | 204;
  /** Honours an `Idempotency-Key` header: a repeat gets the first answer and acts once. */
  idempotent?: true;
  /**
   * The action in the audit log, such as 修改课程. Every staff call but a GET has one, or `false`
   * when it changes no record.
   */
  audit?: string | false;
  /** Refused while the school has this feature switched off on the caller's platform. */
  feature?: FeatureSwitch;
  /**
   * A GET that changes nothing and tells all of a school's guests the same, whatever their device.
   * They share one answer for a moment, and a page's HTML may carry it.
   */
  sharedByGuests?: true;
  /** Saves a person's work, so an overloaded server refuses it last. */
  urgent?: true;
  /** Other names that the specification gives to the same job. One handler serves them all. */
  aliases?: readonly CallName[];
}

export function defineCalls<const Calls extends Record<CallName, CallDefinition>>(
  calls: Calls,
): Calls {
  return calls;
}

import type { RefusalDetails } from '@contract/common';

/** A request that we will not carry out. Its message is Chinese and is shown to the person. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details?: RefusalDetails,
  ) {
    super(message);
    this.name = 'Refusal';
  }
}

const refusalWith =
  (status: number) =>
  (message: string, details?: RefusalDetails): Refusal =>
    new Refusal(status, message, details);

export const badRequest = refusalWith(400);
export const unauthorized = refusalWith(401);
export const forbidden = refusalWith(403);
export const notFound = refusalWith(404);
export const conflict = refusalWith(409);
export const gone = refusalWith(410);
export const tooLarge = refusalWith(413);
export const tooManyRequests = refusalWith(429);
export const unavailable = refusalWith(503);

/** Refuses one input, so that a form can show the message beneath that field. */
export function invalidField(path: string, message: string): Refusal {
  return badRequest(message, { fields: { [path]: message } });
}

/** A problem for whoever runs the installation. The CLI prints its message as one line. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

/** Drizzle wraps the driver's error in one that quotes the query's values, which must not be logged. */
export function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** The system's or PostgreSQL's code for an error, such as `EADDRINUSE` or `23505`. */
export function errorCode(error: unknown): string | undefined {
  const cause = rootCause(error);
  return typeof cause === 'object' && cause && 'code' in cause ? String(cause.code) : undefined;
}

export function errorMessage(error: unknown): string {
  const cause = rootCause(error);
  return typeof cause === 'object' && cause && 'message' in cause
    ? String(cause.message)
    : String(cause);
}

const DATABASE_LOST =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|08\w{3}|57P0[123])$|^Connection terminated|^timeout exceeded|is not queryable$/;

export const isDatabaseLost = (error: unknown): boolean =>
  DATABASE_LOST.test(errorCode(error) ?? errorMessage(error));

/** The `errorCode` of a write that a unique index refused. */
export const UNIQUE_VIOLATION = '23505';

/** The `errorCode` of deleting a row that another still refers to. */
export const FOREIGN_KEY_VIOLATION = '23503';

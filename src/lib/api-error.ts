import type { RefusalDetails } from '@contract/common';
import { messages } from './messages';

/** A call that failed. Its message is Chinese and fit to show. */
export class ApiError extends Error {
  /** The HTTP status, or 0 when the server could not be reached. */
  readonly status: number;
  readonly details: RefusalDetails;

  constructor(status: number, message: string, details?: RefusalDetails | null) {
    super(message);
    this.name = 'ApiError';
    this.status = status;
    this.details = details ?? {};
  }
}

export function networkError(): ApiError {
  return new ApiError(0, messages.networkError);
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function hasReason(error: unknown, reason: string): error is ApiError {
  return error instanceof ApiError && error.details.reason === reason;
}

/** What to tell the learner. Only an `ApiError` carries words that were written for them. */
export function errorMessage(error: unknown): string {
  return error instanceof ApiError ? error.message : messages.unexpected;
}

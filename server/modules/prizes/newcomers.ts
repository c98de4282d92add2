import { currentRuntime, currentSchool } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';

/**
 * An id for something that a phone number earns once, even if its owner closes the account and
 * signs up again. It is keyed, so the number cannot be read from it.
 */
export const oncePerPhone = (cause: string, phone: string): string =>
  idFor(cause, currentRuntime().secrets.sign('once-per-phone', `${currentSchool().id}:${phone}`));

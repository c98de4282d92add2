import type { PushBack } from '@contract/hub';
import { guestName, readAccount } from '@server/modules/accounts';
import type { Refusal } from '@server/runtime/errors';
import type { Caller } from '@server/runtime/tokens';

type Farewell = ['OffLine', string] | ['PushBack', PushBack];

export async function nameOf(caller: Caller): Promise<string> {
  return caller.userId === null ? guestName(caller) : (await readAccount(caller.userId)).name;
}

/** A login that ended with no explanation was logged out by its owner, who needs no dialog. */
export function farewell(refusal: Refusal, explanation?: string): Farewell | undefined {
  switch (refusal.details?.reason) {
    case 'account-frozen':
      return ['PushBack', { Type: 2, Content: refusal.message }];
    case 'login-displaced':
      return ['OffLine', refusal.message];
    default:
      return explanation ? ['PushBack', { Type: 1, Content: explanation }] : undefined;
  }
}

import { useEffect } from 'react';
import { api } from '@app/lib/api';
import { hasStatus } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { USER_INFO_RETRY_MS } from '@app/lib/constants';
import { leaveFrozenAccount } from '@app/lib/frozen-account';
import { messages } from '@app/lib/messages';
import { useApiQuery } from '@app/lib/queries';
import { refetchVisible } from '@app/lib/query-client';
import { stored } from '@app/lib/stored-state';
import { toast } from '@app/platform/feedback';

/** Finds out who is here: a learner's profile, or a visitor's temporary identity. */
export function useIdentity(): void {
  const { isLoggedIn } = useSession();
  useProfileCheck(isLoggedIn);
  useGuestIdentity(!isLoggedIn);
  useGuestChatAdoption(isLoggedIn);
}

function useProfileCheck(enabled: boolean): void {
  const { data, failureReason } = useApiQuery(
    'GET /api/consumer-uc/User/GetById',
    {},
    { enabled, retry: (_, error) => !hasStatus(error, 401, 403), retryDelay: USER_INFO_RETRY_MS },
  );
  const isFrozen = data?.isFrozen ?? false;
  const isServerFailing = (failureReason?.status ?? 0) >= 500;

  useEffect(() => {
    if (isFrozen) void leaveFrozenAccount();
  }, [isFrozen]);
  useEffect(() => {
    if (isServerFailing) toast(messages.userInfoFailed);
  }, [isServerFailing]);
}

function useGuestIdentity(isGuest: boolean): void {
  const enabled = stored.guestId.use() === null && isGuest;
  const guest = useApiQuery('GET /api/consumer-msc/PersonalLetter/temporary_user', {}, { enabled });
  const guestId = guest.data?.id;
  useEffect(() => {
    if (guestId) stored.guestId.set(guestId);
  }, [guestId]);
}

function useGuestChatAdoption(isLoggedIn: boolean): void {
  const isConnected = stored.isConnected.use();
  useEffect(() => {
    const guestId = stored.guestSecret.get();
    if (!isLoggedIn || !isConnected || !guestId || !stored.hasGuestChat.get()) return;
    api('POST /api/consumer-msc/PersonalLetter/AdoptGuest', { body: { guestId } }).then(
      () => {
        stored.hasGuestChat.set(false);
        return refetchVisible();
      },
      // It is tried again when the network returns, and at the next launch.
      () => undefined,
    );
  }, [isLoggedIn, isConnected]);
}

import { useEffect } from 'react';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { stored } from '@app/lib/stored-state';
import { asId } from '@app/lib/validate';

const MAX_CHANNEL_LENGTH = 50;

/** A link that names neither a sharer nor a channel changes nothing. */
export function rememberArrival(page: string, sharer?: string | null, channel = ''): void {
  if (sharer) stored.shareId.set(sharer);
  const sharerId = asId(sharer);
  if (!sharerId && !channel) return;
  stored.arrival.set({
    page: page.replace(/^\/?/, '/'),
    sharerId,
    channel: channel.slice(0, MAX_CHANNEL_LENGTH),
  });
}

/** Reports the link that brought a visitor, and again once they have logged in. */
export function useArrival(): void {
  const { userId } = useSession();
  const body = stored.arrival.use();
  const isConnected = stored.isConnected.use();
  useEffect(() => {
    if (!body || !isConnected) return;
    const guestSecret = stored.guestSecret.get() ?? undefined;
    const report = userId
      ? api('POST /api/consumer-uc/User/OnlineInsertCustomerTrends', {
          body: { ...body, guestSecret },
        }).then(() => stored.arrival.set(null))
      : api('POST /api/consumer-oc/Share/share_reach_record', { body });
    // It is tried again when the network returns, and at the next launch.
    report.catch(() => undefined);
  }, [body, userId, isConnected]);
}

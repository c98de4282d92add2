import { useEffect } from 'react';
import { useSession } from '@app/lib/auth';
import { onHubMessage } from '@app/lib/hub-messages';
import { useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import type { Call } from '@contract/index';

export const NOTICE_LIST = 'GET /api/consumer-uc/Notice/GetList';
export const NOTICE_GROUPS = 'GET /api/consumer-uc/Notice/GetGroupList';
const UNREAD_COUNT = 'GET /api/consumer-uc/Notice/GetUnreadCount';

export const INBOX_CALLS: Call[] = [NOTICE_LIST, NOTICE_GROUPS, UNREAD_COUNT];

const refreshInbox = (): void => void invalidateCalls(...INBOX_CALLS);

/** Zero for a visitor. While it is in use, the count and the list follow the hub. */
export function useUnreadCount(): number {
  const { isLoggedIn } = useSession();
  useEffect(() => onHubMessage('NoticesChanged', refreshInbox), []);
  // Whatever was pushed while the link was down is lost.
  useEffect(() => onHubMessage('initialization', refreshInbox), []);
  return useApiQuery(UNREAD_COUNT, {}, { enabled: isLoggedIn }).data?.count ?? 0;
}

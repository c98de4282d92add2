import { useEffect } from 'react';
import { useSession } from '@app/lib/auth';
import { onHubMessage } from '@app/lib/hub-messages';
import { useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';

export const SESSION = 'GET /api/consumer-msc/PersonalLetter/GetSession';
export const CONVERSATIONS = 'GET /api/consumer-msc/PersonalLetter/GetSessionList';
const UNREAD_COUNT = 'GET /api/consumer-msc/PersonalLetter/GetUnreadCount';

export const refreshConversations = (): void => void invalidateCalls(CONVERSATIONS, UNREAD_COUNT);

/** Zero for a visitor. While it is in use, the count and the list follow the hub. */
export function useUnreadChatCount(): number {
  const { isLoggedIn } = useSession();
  useEffect(() => {
    const targets = ['ChatMessage', 'ChatRead', 'initialization'];
    const stops = targets.map((target) => onHubMessage(target, refreshConversations));
    return () => stops.forEach((stop) => stop());
  }, []);
  return useApiQuery(UNREAD_COUNT, {}, { enabled: isLoggedIn }).data?.count ?? 0;
}

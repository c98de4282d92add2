import type { UseQueryResult } from '@tanstack/react-query';
import { type PagedQuery, useApiQuery, usePagedQuery } from '@app/lib/queries';
import type { Announcement, AnnouncementCard } from '@contract/announcements';

export function useAnnouncements(): PagedQuery<AnnouncementCard> {
  return usePagedQuery('GET /api/consumer-oc/Announcement/GetPageList');
}

export function useAnnouncement(id: string): UseQueryResult<Announcement> {
  return useApiQuery('GET /api/consumer-oc/Announcement/GetById', { query: { id } });
}

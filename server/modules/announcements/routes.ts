import { route } from '@server/runtime/http/route';
import { listAnnouncements, readAnnouncement } from './read';

export const routes = [
  route('GET /api/consumer-oc/Announcement/GetPageList', ({ query }) => listAnnouncements(query)),
  route('GET /api/consumer-oc/Announcement/GetById', ({ query }) => readAnnouncement(query.id)),
];

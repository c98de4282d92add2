export { isAnnouncementVisible, latestAnnouncements } from './read';
export { announcements } from './tables';
export {
  announcementChanged,
  createAnnouncement,
  publishAnnouncement,
  takeDownAnnouncement,
} from './write';

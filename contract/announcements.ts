import { defineCalls } from './define';

export const announcementsCalls = defineCalls({});

export { readNoticesAbout, withdrawNotice } from './inbox';
export { notify } from './notify';
export { cancelReminders, moveReminders, scheduleReminder } from './reminders';

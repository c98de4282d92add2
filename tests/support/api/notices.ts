import { notify } from '@server/modules/notices';

export const TEXT = { title: '开课提醒', content: '今晚七点上课' };

export const inboxOf = async (person, query = {}) =>
  (await person.call('GET /api/consumer-uc/Notice/GetList', { query })).items;

export const titlesOf = async (person) => (await inboxOf(person)).map(({ title }) => title);

/** Sends one person a notice that has no page. */
export const tell = (school, { userId }, text = {}) =>
  school.run(() => notify(userId, '0-1', {}, { ...TEXT, ...text }));

export const reminderFor = ({ userId }, dueAt, key = 'live:1') => ({
  key,
  dueAt,
  userId,
  pushId: '202-1' as const,
  params: { marketingId: '1' },
  text: TEXT,
});

import { randomUUID } from 'node:crypto';
import { picture } from '../media/fixtures';
import { moderatedSchool } from './moderation';

export const CAMPUS = '/api/consumer-uc/PcCampusApp';
export const LETTERS = '/api/consumer-msc/PersonalLetter';
export const SERVICE = { kind: 'support', id: '00000000-0000-0000-0000-000000000000' };

export const textsOf = ({ items }) => items.map(({ text }) => text);
export const withPerson = ({ userId }) => ({ kind: 'private', id: userId });

export async function uploadPhoto(person, kind = 'Inside', body?) {
  const upload = {
    body: body ?? (await picture().png().toBuffer()),
    headers: { 'content-type': 'application/octet-stream' },
  };
  return (await person.call(`POST /api/consumer-uc/upload/Create${kind}Async`, upload)).id;
}

/** A caller, with the community's calls at hand. Each write takes a second of the clock. */
export function asMember(server, person) {
  const write = (name, body) => {
    server.clock.advance(1000);
    return person.attempt(name, { body: { requestKey: randomUUID(), ...body } });
  };
  const get = (name, query = {}) => person.call(`GET ${CAMPUS}/${name}`, { query });
  return {
    ...person,
    get,
    tryGet: (name, query = {}) => person.attempt(`GET ${CAMPUS}/${name}`, { query }),
    act: (name, body, method = 'POST') => write(`${method} ${CAMPUS}/${name}`, body),
    tryPost: (text, details = {}) =>
      write(`POST ${CAMPUS}/SendCampusDynamic`, { text, ...details }),
    post: async (text, details = {}) =>
      (await write(`POST ${CAMPUS}/SendCampusDynamic`, { text, ...details })).data,
    feed: (query = {}) => get('RecommendCampusDynamicPageList', query),
    block: ({ userId: id }, isBlocked = true) =>
      write(`PUT ${CAMPUS}/BlockPerson`, { id, isBlocked }),
    say: (address, text, details = {}) =>
      write(`POST ${LETTERS}/Send`, { ...address, text, ...details }),
    history: (address, query = {}) =>
      person.call(`GET ${LETTERS}/GetMessageList`, { query: { ...address, ...query } }),
    session: (address) => person.attempt(`GET ${LETTERS}/GetSession`, { query: address }),
    conversations: async () => (await person.call(`GET ${LETTERS}/GetSessionList`)).items,
    unread: async () => (await person.call(`GET ${LETTERS}/GetUnreadCount`)).count,
  };
}

/** A moderated school with two learners, a circle and a topic. */
export async function setUpCampus(server) {
  const setting = await moderatedSchool(server);
  const { school } = setting;
  const owner = await school.owner();
  const newMember = async (name) => asMember(server, await school.learner({ name }));
  const place = { weight: 0, isHidden: false };
  const circleForm = { ...place, name: '备考圈', classValue: 'exam' };
  const circle = await owner.call('POST /api/admin/circles', { body: circleForm });
  const topic = await owner.call('POST /api/admin/topics', {
    body: { ...place, name: '打卡', classValue: 'study', circleId: circle.id },
  });
  return {
    ...setting,
    ...{ owner, newMember, circle, circleForm, topic },
    guest: asMember(server, school.guest),
    ann: await newMember('安安'),
    bo: await newMember('小博'),
  };
}

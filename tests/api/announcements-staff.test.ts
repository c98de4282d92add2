import { HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { auditTrail } from '@tests/support/api/audit-trail';

const LIST = 'GET /api/admin/announcements';
const READ = 'GET /api/admin/announcements/{id}';
const EDIT = 'PUT /api/admin/announcements/{id}';
const PIN = 'PUT /api/admin/announcements/{id}/pin';
const PUBLISH = 'POST /api/admin/announcements/{id}/publish';
const TAKE_DOWN = 'POST /api/admin/announcements/{id}/take-down';
const DELETE = 'DELETE /api/admin/announcements/{id}';
const TEXT = { title: '放假通知', html: '<p>元旦停课一天</p>' };

const server = setUpServer();
let school, owner, params;

beforeEach(async () => {
  school = await server.createSchool();
  owner = await school.owner();
  params = await owner.call('POST /api/admin/announcements', { body: TEXT });
});

const act = (name, body?) => owner.attempt(name, { params, body });
const state = async () => (await act(READ)).data.state;
const inHours = (hours) => new Date(server.clock.now().getTime() + hours * HOUR_MS).toISOString();

async function isFoundBy(keyword) {
  await server.drainJobs();
  const search = 'GET /api/consumer-pc/Curriculum/SearchDataInfo';
  return (await school.guest.call(search, { query: { keyword } })).length > 0;
}

test('search follows publishing, editing and taking down, and each is logged', async () => {
  expect(await isFoundBy('元旦')).toBe(false);
  await act(PUBLISH);
  expect(await isFoundBy('元旦')).toBe(true);
  await act(EDIT, { ...TEXT, html: '<p>春节停课</p>', version: 1 });
  expect([await isFoundBy('元旦'), await isFoundBy('春节')]).toEqual([false, true]);
  await act(TAKE_DOWN);
  expect(await isFoundBy('春节')).toBe(false);
  const actions = (await auditTrail(school)).map(({ action }) => action);
  expect(actions).toEqual(['新建公告', '发布公告', '修改公告', '撤下公告']);
});

test('a set time must lie ahead, can be called off, and publishes by itself', async () => {
  expect((await act(PUBLISH, { publishAt: inHours(-1) })).data.fields).toHaveProperty('publishAt');
  await act(PUBLISH, { publishAt: inHours(1) });
  expect(await state()).toBe('scheduled');
  await act(TAKE_DOWN);
  expect(await state()).toBe('draft');
  await act(PUBLISH, { publishAt: inHours(1) });
  server.clock.advance(HOUR_MS);
  expect(await state()).toBe('published');
});

test('a draft can be deleted, and what was once published cannot', async () => {
  const draft = await owner.call('POST /api/admin/announcements', { body: TEXT });
  await owner.call(DELETE, { params: draft });
  await act(PUBLISH);
  await act(TAKE_DOWN);
  expect((await act(DELETE)).status).toBe(409);
  expect((await owner.call(LIST)).items).toMatchObject([{ ...params, state: 'taken-down' }]);
});

test('the list puts pinned ones first, and filters by state and title', async () => {
  await owner.call('POST /api/admin/announcements', { body: { ...TEXT, title: '开学' } });
  await act(PIN, { isPinned: true });
  await act(PUBLISH);
  const titles = async (query) => (await owner.call(LIST, { query })).items.map((row) => row.title);
  expect(await titles({})).toEqual(['放假通知', '开学']);
  expect(await titles({ state: 'draft' })).toEqual(['开学']);
  expect(await titles({ keyword: '放假' })).toEqual(['放假通知']);
});

test('an empty text and a stale edit are refused', async () => {
  const emptied = await act(EDIT, { ...TEXT, html: '<p></p>', version: 1 });
  expect(emptied.data.fields).toHaveProperty('html');
  await act(EDIT, { ...TEXT, version: 1 });
  expect((await act(EDIT, { ...TEXT, version: 1 })).data.reason).toBe('edit-conflict');
});

test('another school cannot reach it', async () => {
  const stranger = await (await server.createSchool()).owner();
  const body = { ...TEXT, version: 1, isPinned: true };
  for (const name of [READ, EDIT, PIN, PUBLISH, TAKE_DOWN, DELETE]) {
    const input = name === READ ? { params } : { params, body };
    expect((await stranger.attempt(name, input)).status).toBe(404);
  }
});

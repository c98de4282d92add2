import {
  createAnnouncement,
  publishAnnouncement,
  takeDownAnnouncement,
} from '@server/modules/announcements';
import { fromNow, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';

const LIST = 'GET /api/consumer-oc/Announcement/GetPageList';
const READ = 'GET /api/consumer-oc/Announcement/GetById';

const server = setUpServer();

const announce = (school, title, { hoursAgo = 0, ...draft } = {}) =>
  school.run(async () => {
    const { id } = await createAnnouncement({ title, html: '<p>正文</p>', ...draft });
    await publishAnnouncement(id, fromNow(-hoursAgo * HOUR_MS));
    return id;
  });

const titles = async (school, query = {}) =>
  (await school.guest.call(LIST, { query })).items.map(({ title }) => title);

test('pinned announcements come first, then the newest, page by page', async () => {
  const school = await server.createSchool();
  await announce(school, '较新', { hoursAgo: 1 });
  await announce(school, '置顶', { hoursAgo: 9, isPinned: true });
  await announce(school, '较旧', { hoursAgo: 5 });

  expect(await titles(school, { PageSize: 2 })).toEqual(['置顶', '较新']);
  expect(await titles(school, { PageSize: 2, PageIndex: 2 })).toEqual(['较旧']);
});

test('an announcement is read in full, with its markup sanitised', async () => {
  const school = await server.createSchool();
  const id = await announce(school, '放假', { html: '<p>五一<b>放假</b><script>x()</script></p>' });

  expect(await school.guest.call(READ, { query: { id } })).toEqual({
    id,
    title: '放假',
    summary: '五一放假',
    html: '<p>五一<b>放假</b></p>',
    isPinned: false,
    publishedAt: server.clock.now().toISOString(),
  });
});

test('drafts, taken-down announcements and another school’s cannot be listed or read', async () => {
  const school = await server.createSchool();
  const draft = await school.run(() => createAnnouncement({ title: '草稿', html: '<p>正文</p>' }));
  const takenDownId = await announce(school, '撤下');
  await school.run(() => takeDownAnnouncement(takenDownId));
  const foreignId = await announce(await server.createSchool(), '别校');

  expect(await titles(school)).toEqual([]);
  for (const id of [draft.id, takenDownId, foreignId]) {
    expect(await school.guest.attempt(READ, { query: { id } })).toMatchObject({
      status: 404,
      msg: '公告不存在或已撤下',
    });
  }
});

test('an announcement that is dated ahead appears at its time', async () => {
  const school = await server.createSchool();
  await announce(school, '开课', { hoursAgo: -1 });
  expect(await titles(school)).toEqual([]);

  server.clock.advance(HOUR_MS);
  expect(await titles(school)).toEqual(['开课']);
});

import { visits } from '@server/modules/visits/tables';
import { db } from '@server/runtime/context';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';

const RECORD = 'POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord';
const browsePageUrl = 'https://school.test/wxw/pages-index/selfbuilt/selfbuilt?id=1';

const server = setUpServer();
const visitsOf = (school) => school.run(() => db().select().from(visits).orderBy(visits.id));

test('a guest’s entry and a learner’s page view are both recorded', async () => {
  const school = await server.createSchool();
  const learner = await school.learner();
  const sources = await school.guest.call('GET /api/consumer-uc/User/GetApplicationSourceList');
  const { sourceType } = sources.find(({ key }) => key === 'weapp');

  await school.guest.call(RECORD, {
    body: { browsePageUrl, isFirstEntry: true, sourceType, equipment: 2 },
    headers: { 'x-platform': 'weapp' },
  });
  await learner.call(RECORD, { body: { browsePageUrl, userId: learner.userId, platform: 2 } });

  expect(await visitsOf(school)).toMatchObject([
    { isGuest: true, isFirstEntry: true, platform: 'weapp', sourceType, equipment: 2 },
    { isGuest: false, visitorId: learner.userId, page: '/pages-index/selfbuilt/selfbuilt' },
  ]);
  expect(await visitsOf(await server.createSchool())).toEqual([]);
});

test('a visit in another’s name, to another site or from an unknown source is refused', async () => {
  const school = await server.createSchool();
  const { userId } = await school.learner();
  const attempt = (body) => school.guest.attempt(RECORD, { body: { browsePageUrl, ...body } });

  expect((await attempt({ userId })).status).toBe(403);
  expect((await attempt({ browsePageUrl: 'https://other.test/a' })).msg).toBe(
    '不是本应用的页面地址',
  );
  expect((await attempt({ sourceType: 77 })).msg).toBe('没有这个应用来源');
  expect(await visitsOf(school)).toEqual([]);
});

test('one visitor’s flood is refused until the next minute', async () => {
  const { guest } = await server.createSchool();
  const visit = () => guest.attempt(RECORD, { body: { browsePageUrl } });
  for (let count = 0; count < 300; count++) await visit();

  expect(await visit()).toMatchObject({ status: 429, msg: '每分钟最多记录 300 次浏览' });
  server.clock.advance(MINUTE_MS);
  expect((await visit()).status).toBe(200);
});

test('visits are forgotten after 400 days', async () => {
  const school = await server.createSchool();
  await school.guest.call(RECORD, { body: { browsePageUrl, isFirstEntry: true } });
  server.clock.advance(2 * DAY_MS);
  await school.guest.call(RECORD, { body: { browsePageUrl } });

  server.clock.advance(399 * DAY_MS);
  await server.sweep('visits.forget-old');

  expect(await visitsOf(school)).toMatchObject([{ isFirstEntry: false }]);
});

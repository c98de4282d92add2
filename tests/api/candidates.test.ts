import { once } from 'node:events';
import http from 'node:http';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { readExamDay } from '@server/modules/revision';
import { setUpServer } from '@tests/support/api';
import { setUpCandidates } from '@tests/support/api/candidates';
import { titlesOf } from '@tests/support/api/notices';
import { MAP_ACCOUNTS } from '@tests/support/stand-ins/maps';

const SERVICE = '/api/consumer-uc/ExamineeDetail';
const COMMENTS = '/api/consumer-uc/ExamineeComment';
const POIS = [
  { name: '示例酒店', address: [], location: '116.4,39.9' },
  { name: '没有坐标', address: '', location: [] },
];

const PLACES_FOUND = {
  '/v3/place/text': { status: '1', infocode: '10000', pois: POIS },
  '/ws/place/v1/suggestion': {
    status: 0,
    data: [{ title: '示例酒店', address: '', location: { lng: 116.4, lat: 39.9 } }],
  },
};

const maps = http.createServer(({ url }, response) =>
  response.end(JSON.stringify(PLACES_FOUND[url.split('?')[0]])),
);
const server = setUpServer(async () => {
  await once(maps.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${maps.address().port}`;
  return { AMAP_ENDPOINT: endpoint, TENCENT_MAP_ENDPOINT: endpoint };
});
afterAll(() => void maps.close());

const setUp = () => setUpCandidates(server);

const opening = async (person, { id }) =>
  (await person.attempt('POST /api/consumer-pc/Materials/OpenMaterial', { body: { id } })).status;

test('an article’s paid part is sent only with the article or its collection', async () => {
  const { school, person, publish, grant, addMaterial } = await setUp();
  const id = await publish('articles', { body: '<p>付费的话</p>' });
  const collectionId = await publish('collections', { articleIds: [id] });
  const material = await addMaterial({ unlocking: 'buy', productId: collectionId });
  const read = (reader, articleId = id) =>
    reader.call('GET /api/consumer-pc/Article/GetArticle', { query: { id: articleId } });
  const collection = await person.call('GET /api/consumer-pc/Article/GetCollection', {
    query: { id: collectionId },
  });
  expect(JSON.stringify([await read(school.guest), await read(person), collection])).not.toContain(
    '付费的话',
  );
  expect(await opening(person, material)).toBe(403);
  await grant(person, collectionId);
  expect([(await read(person)).body, await opening(person, material)]).toEqual([
    '<p>付费的话</p>',
    200,
  ]);

  const free = { body: '<p>正文</p>', priceFen: 0 };
  expect((await read(school.guest, await publish('articles', free))).body).toBe('<p>正文</p>');
  expect(
    (await read(person, await publish('articles', { ...free, password: 'secret' }))).body,
  ).toBeNull();
});

test('claiming keeps the first referrer and unlocks materials for claimants, also later ones', async () => {
  const { school, person, add, addMaterial } = await setUp();
  const [first, later, helped] = [
    await addMaterial({ unlocking: 'claim' }),
    await addMaterial({ unlocking: 'claim' }),
    await addMaterial({ unlocking: 'assist' }),
  ];
  const service = await add('candidate-services', { materialIds: [first.id, helped.id] });
  const referrers = [await school.learner(), await school.learner()];
  expect(await opening(person, first)).toBe(403);
  for (const { userId } of referrers)
    await person.call(`POST ${SERVICE}/ParticipateIn`, {
      body: { id: service.id, referrerId: userId },
    });
  await service.edit({ materialIds: [first.id, later.id, helped.id] });
  expect([
    await opening(person, first),
    await opening(person, later),
    await opening(person, helped),
  ]).toEqual([200, 200, 403]);
  const reportOf = (referrer) =>
    referrer.call(`GET ${SERVICE}/report_code_by_referrer`, { query: { id: service.id } });
  expect([await reportOf(referrers[0]), await reportOf(referrers[1])]).toEqual([
    { count: 1 },
    { count: 0 },
  ]);
});

test('each friend helps once, nobody helps themselves, and WeChat is left out', async () => {
  const { school, person, addMaterial } = await setUp();
  const material = await addMaterial({ unlocking: 'assist', helpersNeeded: 2 });
  const start = (headers?) =>
    person.attempt('POST /api/consumer-uc/Assist/Start', {
      body: { materialId: material.id },
      headers,
    });
  expect((await start({ 'x-platform': 'weapp' })).status).toBe(403);
  const { data: body } = await start();
  const help = (friend) => friend.attempt('POST /api/consumer-uc/Assist/Help', { body });
  expect((await help(person)).msg).toBe('不能给自己助力');
  const friend = await school.learner();
  await help(friend);
  await help(friend);
  expect(await opening(person, material)).toBe(403);
  await help(await school.learner());
  expect([await opening(person, material), await opening(friend, material)]).toEqual([200, 403]);
});

test('reminders and the exam day move with the exam, and go with the subscription', async () => {
  const { school, subject, person, add } = await setUp();
  const exam = await add('examinations', {
    subjectId: subject.id,
    registerTo: '2027-03-05',
    examOn: '2027-03-10',
  });
  const subscribe = (isSubscribed) =>
    person.call('POST /api/consumer-oc/Examination/Subscribe', {
      body: { id: exam.id, isSubscribed },
    });
  const examDay = () => school.run(() => readExamDay(person.userId, subject.id));
  async function newsAt(time) {
    server.clock.set(`${time}+08:00`);
    await server.sweep('notices.send-due-reminders');
    return titlesOf(person);
  }
  await subscribe(true);
  expect(await examDay()).toBe('2027-03-10');
  expect((await exam.edit({ examOn: '2027-03-04' })).msg).toContain('考试日期不能早于报名截止');
  await exam.edit({ examOn: '2027-03-12', resultOn: '2027-03-20' });
  await server.drainJobs();
  expect(await examDay()).toBe('2027-03-12');
  expect(await newsAt('2027-03-05T08:00')).toEqual(['报名今天截止', '考试日程有更新']);
  expect(await newsAt('2027-03-10T07:00')).toHaveLength(2);
  expect((await newsAt('2027-03-12T06:00'))[0]).toBe('今天考试，带好证件');
  await subscribe(false);
  expect([await examDay(), (await newsAt('2027-03-20T09:00')).length]).toEqual([null, 3]);
});

test('exams and sites are imported as offices write them, and distances are right in either datum', async () => {
  const { school, subject, upload } = await setUp();
  const exams = [
    '2027 年考试安排',
    '考试名称*,科目,报名截止时间,考试日期（必填）,成绩查询',
    '初级,会计,2027年4月1日,2027/5/9,待定',
    '中级,会计,20270401,46516,',
    '高级,会计,,2027-2-30,',
    '别的,法律,,2027.5.9,',
  ];
  expect(await upload('examinations', exams)).toEqual({
    addedCount: 2,
    changedCount: 0,
    problems: [
      { row: 5, message: '日历上没有“2027-2-30”这一天' },
      { row: 6, message: '学校没有“法律”这个科目' },
    ],
  });
  expect(await upload('examinations', exams)).toMatchObject({ addedCount: 0, changedCount: 2 });
  const sites = [
    '考点,城市,地址,经度,纬度,考试',
    '天安门,北京,甲,116.397451,39.909187,初级',
    '人民广场,上海市,乙,31.232,121.475,初级、中级',
    '未定,北京,丙,,,',
  ];
  expect(await upload('exam-sites', sites)).toMatchObject({ addedCount: 3, problems: [] });

  const list = async (query) =>
    (await school.guest.call('GET /api/consumer-oc/Site/list', { query })).items;
  // One spot, as a Chinese map and as a satellite receiver give it.
  const [onMap, byReceiver] = [
    { Lng: 116.397451, Lat: 39.909187 },
    { Lng: 116.391207, Lat: 39.907783 },
  ];
  const [here, shanghai, unknown] = await list(onMap);
  expect([
    here.distanceMetres,
    Math.round(shanghai.distanceMetres / 1000),
    unknown.distanceMetres,
  ]).toEqual([0, 1068, null]);
  expect((await list({ ...byReceiver, datum: 'wgs84' }))[0].distanceMetres).toBeLessThan(3);
  expect((await list(byReceiver))[0].distanceMetres).toBeCloseTo(555, -1);
  expect(await list({ city: '北京市', subjectId: subject.id })).toMatchObject([
    { title: '天安门' },
  ]);
});

test.each(['amap', 'tencent-map'] as const)(
  'places are searched once a school has %s',
  async (provider) => {
    const { school } = await setUp();
    const search = () =>
      school.guest.call('GET /api/identity/Address/Search', { query: { keyword: '酒店' } });
    expect(await search()).toBeNull();
    await school.run(() => saveProviderSettings(provider, MAP_ACCOUNTS[provider]));
    expect(await search()).toEqual([
      { name: '示例酒店', address: '', longitude: 116.4, latitude: 39.9 },
    ]);
  },
);

test('comments have replies and praise, and one that is taken down is seen only by its author', async () => {
  const { school, person, owner, add } = await setUp();
  const { id: objectId } = await add('candidate-services', {});
  const other = await school.learner();
  const write = (author, more = {}) =>
    author.call(`POST ${COMMENTS}/Create`, {
      body: { objectId, text: '请问', requestKey: 'one-request', ...more },
    });
  const list = async (reader) =>
    (await reader.call(`GET ${COMMENTS}/GetPageList`, { query: { objectId } })).items;
  const { id } = await write(person);
  await write(person);
  await write(other, { parentId: id });
  for (let time = 0; time < 2; time++)
    await other.call(`POST ${COMMENTS}/Praise`, { body: { id, isPraised: true } });
  expect(await list(school.guest)).toMatchObject([
    { replyCount: 1, praiseCount: 1, isPraised: false },
  ]);
  expect((await other.attempt(`POST ${COMMENTS}/Delete`, { body: { id } })).status).toBe(404);
  await owner.call('POST /api/admin/remarks/{id}/take-down', { params: { id } });
  expect([await list(other), await list(person)]).toMatchObject([[], [{ sharing: 'rejected' }]]);
});

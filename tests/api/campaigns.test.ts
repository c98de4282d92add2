import { createCoupon } from '@server/modules/coupons/editing';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { campaignsOf, newImage } from '@tests/support/api/growth';
import { titlesOf } from '@tests/support/api/notices';
import { putOnSale } from '@tests/support/api/ordering';

const server = setUpServer();
const LIVE = '/api/consumer-oc/MarketingLive';

async function setUp() {
  const school = await server.createSchool();
  return { school, person: await school.learner(), ...(await campaignsOf(server, school)) };
}

const BLOCKS = [
  { key: 'the-phone', kind: 'phone', label: '手机号', isRequired: true },
  { key: 'the-times', kind: 'choices', label: '时间', options: ['早上', '晚上'] },
  {
    key: 'the-button',
    kind: 'button',
    label: '官网',
    jump: { objectType: 8, objectId: 'https://example.com/' },
  },
];

test('a form checks each answer, keeps answers through an edit, and makes a lead for its sharer', async () => {
  const { school, owner, add } = await setUp();
  const [seller, colleague] = [
    await school.staff(['leads.follow']),
    await school.staff(['leads.follow']),
  ];
  const form = await add('forms', { blocks: BLOCKS });
  const { id } = form;
  const submit = (answers) =>
    school.guest.attempt('POST /api/consumer-oc/Form/SubmitForm', {
      body: { id, answers, sharerId: seller.userId },
    });
  expect((await submit({ 'the-phone': '123', 'the-times': ['中午'] })).data.fields).toEqual({
    'answers.the-phone': '请输入正确的 11 位手机号',
    'answers.the-times': '选项已经变了，请重新选择',
  });
  await submit({ 'the-phone': '13912345678' });
  await submit({ 'the-phone': '13912345678', 'the-times': ['早上', '晚上'] });
  const { blocks } = await school.guest.call('GET /api/consumer-oc/Form/GetForm', {
    query: { id },
  });
  expect(blocks[2].click).toMatchObject({
    clickEventType: 2,
    eventValue: { linkValue: 'https://example.com/' },
  });

  await form.edit({ blocks: BLOCKS.slice(0, 1) });
  expect(
    (await owner.call('GET /api/admin/forms/{id}/submissions', { params: { id } })).items,
  ).toMatchObject([
    { answers: [{ value: '13912345678' }, { label: '时间', value: '早上、晚上' }] },
  ]);

  const leadsOf = async (member) => (await member.call('GET /api/admin/leads')).items;
  const [lead] = await leadsOf(seller);
  expect([lead.phone, await leadsOf(colleague)]).toEqual(['139****5678', []]);
  const followUp = { params: { id: lead.id }, body: { state: 'won', note: '', version: 1 } };
  expect((await colleague.attempt('PUT /api/admin/leads/{id}', followUp)).status).toBe(404);
  await owner.call('POST /api/admin/leads/assign', {
    body: { ids: [lead.id], salespersonId: colleague.userId },
  });
  await colleague.call('PUT /api/admin/leads/{id}', followUp);
  expect(await leadsOf(colleague)).toMatchObject([{ state: 'won' }]);
});

test('group codes rotate when full or lapsed, and a visitor keeps theirs', async () => {
  const { school, person, add } = await setUp();
  const [first, second] = [await newImage(school), await newImage(school)];
  const codes = [
    { imageId: first, limit: 1, lastDay: '2027-03-01' },
    { imageId: second, limit: 1 },
  ];
  const { id } = await add('group-codes', { codes });
  const shownTo = async (visitor) =>
    (await visitor.call('GET /api/consumer-oc/WechatGroupCode/GetUrlByQrCode', { query: { id } }))
      .imageId;
  expect([await shownTo(person), await shownTo(school.guest), await shownTo(person)]).toEqual([
    first,
    second,
    first,
  ]);
  server.clock.advance(DAY_MS);
  expect(await shownTo(person)).toBeNull();
});

test('an advert keeps to its audience, its daily cap and its schedule', async () => {
  const { school, person, add } = await setUp();
  const placing = { pageCode: 'home', form: 'popup', audience: 'unpaid', dailyCap: 1 };
  const advert = await add('adverts', { ...placing, imageId: await newImage(school) });
  const isShownTo = async (visitor) =>
    (await visitor.call('GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserId', {
      query: { pageCode: 'home' },
    })) !== null;
  expect([await isShownTo(person), await isShownTo(school.guest)]).toEqual([true, false]);
  const body = { ids: [advert.id] };
  for (let time = 0; time < 2; time++)
    await person.call('POST /api/consumer-oc/AdvertiseBrowseRecord/BatchInsertBrowseRecord', {
      body,
    });
  expect([await isShownTo(person), (await advert.row()).viewCount]).toEqual([false, 1]);
  server.clock.advance(DAY_MS);
  expect(await isShownTo(person)).toBe(true);
  server.clock.advance(30 * DAY_MS);
  expect(await isShownTo(person)).toBe(false);
});

test('a plan leads to its product only for the staff who are bound to it', async () => {
  const { school, person, owner, add } = await setUp();
  const { id: objectId } = await putOnSale(school, 9900);
  const plan = await add('referral-plans', {
    target: { objectType: 1, objectId },
    staffIds: [owner.userId],
  });
  const linkFor = (query) =>
    school.guest.call('GET /api/consumer-oc/RecommendPlan/GetRecommendPlanTweetInfoById', {
      query,
    });
  expect(await linkFor({ sharerId: owner.userId })).toMatchObject({
    rpId: plan.id,
    projectType: 0,
    productType: 1,
    productId: objectId,
  });
  expect(await linkFor({ rpId: plan.id, sharerId: person.userId })).toMatchObject({
    productId: null,
  });
  const query = { rpId: plan.id, origin: 'https://school.example' };
  expect(
    (await person.attempt('GET /api/consumer-oc/RecommendPlan/GetUserRQCode', { query })).status,
  ).toBe(403);
  expect(
    (await owner.call('GET /api/consumer-oc/RecommendPlan/GetUserRQCode', { query })).image,
  ).toMatch(/^data:image/);
  expect((await plan.edit({ target: { objectType: 3, objectId } })).msg).toContain('只能推荐');
});

test('a live reminds, tells of a new time, keeps its stream for the room, and pushes only its own things', async () => {
  const { school, person, owner, add } = await setUp();
  const coupon = await school.run(() =>
    createCoupon({ name: '直播券', kind: 'amount', amountFen: 500, validDays: 7 }),
  );
  const inHours = (hours) => new Date(+server.clock.now() + hours * HOUR_MS).toISOString();
  const streamUrl = 'https://cdn.example/live.m3u8';
  const show = await add('marketing-lives', {
    startsAt: inHours(1),
    endsAt: inHours(3),
    streamUrl,
    couponIds: [coupon.id],
  });
  const { id } = show;
  const stage = () => person.call(`GET ${LIVE}/GetMarketingLiveBasicsData`, { query: { id } });
  const host = (part, body) =>
    owner.attempt(`PUT /api/admin/marketing-lives/{id}/${part}`, { params: { id }, body });

  await person.call('POST /api/consumer-uc/User/MarketingLiveSubscribeRemind', {
    body: { id, isReserved: true },
  });
  await show.edit({ startsAt: inHours(2) });
  server.clock.advance(2 * HOUR_MS);
  await server.sweep('notices.send-due-reminders');
  expect(await titlesOf(person)).toEqual(['直播即将开始', '直播时间有变']);
  expect(await stage()).toMatchObject({ state: 'upcoming', videoUrl: null, reservedCount: 1 });

  await host('airing', { state: 'on-air' });
  expect((await host('pushed', { pushedId: id })).status).toBe(400);
  await host('pushed', { pushedId: coupon.id });
  for (const count of [3, 3, 2])
    await person.call(`GET ${LIVE}/MarketingLiveSpotFabulous`, { query: { id, count } });
  expect(await stage()).toMatchObject({ videoUrl: streamUrl, pushedId: coupon.id, likeCount: 3 });
  const details = await school.guest.call(`GET ${LIVE}/GetMarketingLiveDetailData`, {
    query: { id },
  });
  expect(JSON.stringify(details)).not.toContain('m3u8');
  await person.call(`POST ${LIVE}/MarketingLiveReceiveCoupon`, {
    body: { id, couponId: coupon.id },
  });
  expect(
    await person.call(`GET ${LIVE}/GetMarketingLiveCouponDataInfo`, { query: { id } }),
  ).toMatchObject([{ canReceive: false }]);

  const teacher = await school.staff(['courses.all']);
  expect((await teacher.attempt('GET /api/admin/live-rooms/{id}', { params: { id } })).status).toBe(
    403,
  );
  server.clock.advance(DAY_MS);
  await server.sweep('marketing-lives.end-forgotten');
  expect(await stage()).toMatchObject({ state: 'ended', videoUrl: null });
  expect((await show.edit({ endsAt: inHours(48) })).msg).toContain('最长 24 小时');
  await show.edit({ isOn: false });
  expect(
    (await person.attempt(`GET ${LIVE}/GetMarketingLiveBasicsData`, { query: { id } })).status,
  ).toBe(404);
});

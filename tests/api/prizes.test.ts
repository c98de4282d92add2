import { createAddress } from '@server/modules/addresses';
import { hasEntitlement } from '@server/modules/entitlements';
import { readPurse } from '@server/modules/ledger';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { BOOK, campaignsOf, COINS, drawIn, refer, sureSlot } from '@tests/support/api/growth';
import { coinsOf } from '@tests/support/api/ledger';
import { putOnSale } from '@tests/support/api/ordering';

const server = setUpServer();
const TASKS = '/api/consumer-oc/ActivityTaskApp';
const IN_WECHAT = { 'x-platform': 'weapp' };

async function setUp() {
  const school = await server.createSchool();
  const person = await school.learner();
  const coins = (holder = person) => school.run(() => readPurse(coinsOf(holder)));
  return { school, person, coins, ...(await campaignsOf(server, school)) };
}

const claim = (person, id, addressId?) =>
  person.attempt('POST /api/consumer-oc/LuckDraw/ClaimPrize', { body: { id, addressId } });

test('a draw costs one chance however often it is sent, and its prize is its winner’s, once', async () => {
  const { school, person, coins, add } = await setUp();
  const lottery = await add('lotteries', { freeChances: 1, slots: [sureSlot(COINS)] });
  const { data } = await drawIn(lottery, person, 'the-same-key');
  expect((await drawIn(lottery, person, 'the-same-key')).data).toEqual(data);
  expect((await drawIn(lottery, person)).msg).toBe('抽奖机会用完了');

  await lottery.edit({ slots: [sureSlot({ ...COINS, amountFen: 900 }, 1)] });
  const other = await school.learner();
  expect((await drawIn(lottery, other)).msg).toBe('奖品已经抽完了');
  expect((await claim(other, data.prizeId)).status).toBe(404);
  await claim(person, data.prizeId);
  await claim(person, data.prizeId);
  expect(await coins()).toBe(200);
  server.clock.advance(30 * DAY_MS);
  expect((await drawIn(lottery, other)).msg).toBe('活动已经结束');
});

test('a course is opened, and a parcel needs an address', async () => {
  const { school, person, owner, add } = await setUp();
  const win = async (reward) =>
    (await drawIn(await add('lotteries', { freeChances: 1, slots: [sureSlot(reward)] }), person))
      .data.prizeId;
  const { id: productId } = await putOnSale(school, 9900);
  await claim(person, await win({ kind: 'product', name: '课程', productId }));
  expect(await school.run(() => hasEntitlement(person.userId, productId))).toBe(true);

  const prizeId = await win(BOOK);
  expect((await claim(person, prizeId)).msg).toContain('请选择收货地址');
  const receiver = {
    name: '测试',
    phone: person.phone,
    regionCode: '110108',
    detail: '测试路 1 号',
    isDefault: true,
  };
  const address = await school.run(() => createAddress(person.userId, receiver));
  await claim(person, prizeId, address.id);
  expect((await owner.call('GET /api/admin/prizes')).items).toContainEqual(
    expect.objectContaining({ id: prizeId, parcelState: 'waiting' }),
  );
});

test('odds above certainty and a stale edit are refused', async () => {
  const { add } = await setUp();
  const lottery = await add('lotteries', { freeChances: 1, slots: [sureSlot(COINS)] });
  const slots = [sureSlot(COINS), { ...sureSlot(BOOK), id: 'another-slot', odds: 1 }];
  expect((await lottery.edit({ slots })).msg).toContain('不能超过 100%');
  expect((await lottery.edit({ version: 7 })).status).toBe(409);
});

test('a task pays once the server has seen it done, and sharing is not offered inside WeChat', async () => {
  const { school, person, add } = await setUp();
  const tasks = [{ kind: 'share', target: 1, chances: 2 }];
  const lottery = await add('lotteries', { freeChances: 0, slots: [sureSlot(COINS)], tasks });
  const [query, body] = [{ id: lottery.id }, { id: lottery.id, kind: 'share' }];
  const collect = () => person.attempt(`POST ${TASKS}/GrantLuckDrawUserTimesBySucceed`, { body });
  for (const headers of [IN_WECHAT, { 'user-agent': 'Mozilla/5.0 MicroMessenger/8.0' }]) {
    expect(await person.call(`GET ${TASKS}/UserTaskList`, { query, headers })).toEqual([]);
    expect((await person.attempt(`POST ${TASKS}/RecieveTask`, { body, headers })).status).toBe(404);
  }
  await person.call(`POST ${TASKS}/RecieveTask`, { body });
  const reach = { sharerId: person.userId, page: '/pages/index/index' };
  await school.guest.call('POST /api/consumer-oc/Share/share_reach_record', { body: reach });
  await refer(server, person, person);
  expect((await collect()).msg).toBe('任务还没完成');
  await refer(server, await school.learner(), person);
  await collect();
  await collect();
  expect(
    await person.call('GET /api/consumer-oc/LuckDraw/GetUserLuckDrawUserTimes', { query }),
  ).toEqual({ left: 2 });
});

test('an invitation counts only new accounts, each once, and a tier is one prize', async () => {
  const { school, person, add } = await setUp();
  const { id } = await add('invitations', { tiers: [{ count: 1, reward: COINS }] });
  const read = (headers?) =>
    person.call('GET /api/consumer-oc/Invitation/GetInvitation', { headers });
  const receive = () =>
    person.attempt('POST /api/consumer-oc/Invitation/ReceiveReward', { body: { id, count: 1 } });
  server.clock.advance(1000);
  const old = await school.learner();
  server.clock.advance(2 * HOUR_MS);
  await refer(server, old, person);
  expect((await receive()).msg).toContain('再邀请 1 位');

  const newcomer = await school.learner();
  for (const sharer of [person, person, old]) await refer(server, newcomer, sharer);
  expect((await receive()).data).toEqual((await receive()).data);
  expect(await read()).toMatchObject({ invitedCount: 1, tiers: [{ prizeId: expect.any(String) }] });
  expect(await old.call('GET /api/consumer-oc/Invitation/GetInvitation')).toMatchObject({
    invitedCount: 0,
  });
  expect(await read(IN_WECHAT)).toBeNull();
});

test('a tier that has been collected keeps its number, and the page shows the running campaign', async () => {
  const { school, person, add } = await setUp();
  const tiersOf = (...counts) => ({ tiers: counts.map((count) => ({ count, reward: COINS })) });
  const { id, edit } = await add('invitations', tiersOf(1, 5));
  server.clock.advance(1000);
  await refer(server, await school.learner(), person);
  await person.call('POST /api/consumer-oc/Invitation/ReceiveReward', { body: { id, count: 1 } });
  expect((await edit(tiersOf(2, 5))).msg).toContain('已经有人领取了邀请 1 人的奖励');
  expect((await edit(tiersOf(1, 3))).status).toBe(200);

  const endsAt = new Date(+server.clock.now() + HOUR_MS).toISOString();
  await add('invitations', { ...tiersOf(2), endsAt });
  server.clock.advance(2 * HOUR_MS);
  expect(await person.call('GET /api/consumer-oc/Invitation/GetInvitation')).toMatchObject({ id });
});

test('a newcomer’s gift is promised to guests and arrives by itself', async () => {
  const { school, coins, add } = await setUp();
  await server.drainJobs();
  await add('newcomer-gifts', { reward: COINS });
  expect(
    await school.guest.call(
      'GET /api/consumer-oc/ShopDecorationApp/GetAutomaticAcquisitionActivity',
    ),
  ).toEqual(['2 学币']);
  const newcomer = await school.learner();
  await server.drainJobs();
  expect([await coins(newcomer), await coins()]).toEqual([200, 0]);
});

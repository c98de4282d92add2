import { setTimeout as sleep } from 'node:timers/promises';
import { call, DEMO, logIn } from '@tests/support/product';
import { gatherCrowd } from '@tests/support/product/crowd';
import { startTwoInstances } from '@tests/support/product/two-instances';

const DAY_MS = 86_400_000;
const PRICE_FEN = 6000;
const ADDRESSES = '/api/consumer-uc/HarvestAddressApp';
const HOME = { name: '张三', phone: '13700009999', regionCode: '330106', detail: '文一路 1 号' };
const IN_BROWSER = { container: 'browser', system: 'other' };

let instances, crowd, owner, productId, listFen, agreementId;

const as = ({ token }, name, parts = {}, site = instances.first) =>
  call(site, name, { token, ...parts });

/** As the app does: a busy server has done nothing with the call. */
async function repeatWhileBusy(send) {
  try {
    return await send();
  } catch (error) {
    if (!error.message.includes('503: 现在人太多了')) throw error;
    await sleep(1000);
    return repeatWhileBusy(send);
  }
}

/** Makes the calls at once, on the two instances in turn. Gives the answers and the refusals. */
async function race(name, entries) {
  const outcomes = await Promise.allSettled(
    entries.map(([person, body], index) =>
      repeatWhileBusy(() =>
        as(person, name, { body }, index % 2 ? instances.second : instances.first),
      ),
    ),
  );
  return {
    won: outcomes.filter(({ status }) => status === 'fulfilled').map(({ value }) => value),
    lost: outcomes
      .filter(({ status }) => status === 'rejected')
      .map(({ reason }) => reason.message),
  };
}

/** Runs an activity for one test, and gives the body that orders under it. */
async function withActivity(terms, work) {
  const window = {
    startsAt: new Date(Date.now() - DAY_MS).toISOString(),
    endsAt: new Date(Date.now() + DAY_MS).toISOString(),
  };
  const body = { title: '抢购', productId, priceFen: PRICE_FEN, ...window, ...terms };
  const { id } = await as(owner, 'POST /api/admin/activities', { body });
  try {
    await work({ activityId: id, productId, agreementId, expectedTotalFen: PRICE_FEN });
  } finally {
    await as(owner, `POST /api/admin/activities/${id}/stop`);
  }
}

const giveBalance = ({ userId }, amountFen) =>
  as(owner, `POST /api/admin/learners/${userId}/wallet/adjustments`, {
    body: { purse: 'balance', kind: 'gift', amountFen, reason: '开学礼' },
  });

beforeAll(async () => {
  instances = await startTwoInstances();
  [crowd, owner] = await Promise.all([
    gatherCrowd(instances.settings, 500),
    logIn(instances.first, DEMO.owner),
  ]);
  // A demo course with a price, taken out of the activity that it is in.
  const { items } = await as(owner, 'GET /api/admin/activities', { query: { kind: 'quota' } });
  [{ productId, listFen }] = items;
  await as(owner, `POST /api/admin/activities/${items[0].id}/stop`);
  const quote = await as(crowd[0], 'POST /api/consumer-oc/Order/Quote', {
    body: { basket: { productId } },
  });
  agreementId = quote.agreement.id;
}, 180_000);
afterAll(() => instances.close());

test('500 buyers for 50 places give exactly 50', () =>
  withActivity({ kind: 'flash', quota: 50 }, async (body) => {
    const { won, lost } = await race(
      'POST /api/consumer-oc/activity/create_seckill_order',
      crowd.map((buyer) => [buyer, body]),
    );
    expect(won).toHaveLength(50);
    expect(lost).toEqual(Array(450).fill(expect.stringContaining('409: 名额已抢完')));
    const orders = await as(owner, `GET /api/admin/activities/${body.activityId}/participants`);
    expect(orders.total).toBe(50);
  }));

test('the last coupon has one winner', async () => {
  const { id } = await as(owner, 'POST /api/admin/coupons', {
    body: { name: '最后一张', kind: 'amount', amountFen: 500, validDays: 7, stock: 1 },
  });
  const { won, lost } = await race(
    'POST /api/consumer-oc/Coupon/ReceiveCoupon',
    crowd.slice(0, 20).map((buyer) => [buyer, { id }]),
  );
  expect(won).toHaveLength(1);
  expect(lost).toEqual(Array(19).fill(expect.stringMatching(/ 4\d\d: .*领完/)));
  expect((await as(owner, `GET /api/admin/coupons/${id}/holders`)).total).toBe(1);
});

test('the last book, and one redemption code, each have one winner', async () => {
  const book = { title: '最后一本', priceFen: 3900, stock: 1 };
  const { id: bookId } = await as(owner, 'POST /api/admin/goods', { body: book });
  await as(owner, `POST /api/admin/wares/${bookId}/publish`);
  const rivals = crowd.slice(300, 312);
  const orders = await Promise.all(
    rivals.map(async (rival) => {
      const { id: addressId } = await as(rival, `POST ${ADDRESSES}/CreateHarvestAddress`, {
        body: HOME,
      });
      return [rival, { productId: bookId, addressId, agreementId, expectedTotalFen: 3900 }];
    }),
  );
  const ordering = await race('POST /api/consumer-oc/Order/Create', orders);
  expect(ordering.lost).toEqual(Array(11).fill(expect.stringContaining('缺货')));

  const batch = await as(owner, 'POST /api/admin/code-batches', {
    body: { name: '一个', productId, size: 1 },
  });
  const [{ code }] = (await as(owner, `GET /api/admin/code-batches/${batch.id}/codes`)).items;
  const redeeming = await race(
    'POST /api/consumer-oc/RedemptionCode/Redeem',
    rivals.map((rival) => [rival, { code }]),
  );
  expect(redeeming.lost).toEqual(Array(11).fill(expect.stringContaining('已经被使用')));
});

test('the last place in a group has one winner, and only the winner pays', () =>
  withActivity({ kind: 'group', groupSize: 2, groupHours: 1 }, async (choices) => {
    const [leader, ...rivals] = crowd.slice(100, 111);
    await Promise.all([leader, ...rivals].map((buyer) => giveBalance(buyer, PRICE_FEN)));
    const body = { ...choices, purse: { name: 'balance', amountFen: PRICE_FEN } };
    await as(leader, 'POST /api/consumer-oc/activity/create_group_member', { body });
    const { items } = await as(leader, 'GET /api/consumer-oc/activity/user_group_info');

    const { won, lost } = await race(
      'POST /api/consumer-oc/activity/join_group_member',
      rivals.map((rival) => [rival, { ...body, groupId: items[0].id }]),
    );
    expect(won).toMatchObject([{ state: 'paid' }]);
    expect(lost).toEqual(Array(9).fill(expect.stringContaining('409: 这个团')));
    const purses = await Promise.all(
      rivals.map((rival) => as(rival, 'GET /api/consumer-uc/PurseApp/GetPurseInfo')),
    );
    expect(purses.filter(({ balanceFen }) => balanceFen < PRICE_FEN)).toHaveLength(1);
  }));

test('one balance spent twice pays for one order', async () => {
  const buyer = crowd[200];
  await giveBalance(buyer, listFen);
  const order = () =>
    as(buyer, 'POST /api/consumer-oc/Order/Create', {
      body: { productId, agreementId, expectedTotalFen: listFen },
    });
  const orders = [await order(), await order()];

  const { won, lost } = await race(
    'POST /api/Fund/Payment/purse/pay',
    orders.map(({ id }) => [
      buyer,
      { ...IN_BROWSER, orderId: id, purse: 'balance', amountFen: listFen },
    ]),
  );
  expect(won).toHaveLength(1);
  expect(lost).toEqual([expect.stringContaining('余额不足')]);
  expect((await as(buyer, 'GET /api/consumer-uc/PurseApp/GetPurseInfo')).balanceFen).toBe(0);
  const placed = await Promise.all(
    orders.map(({ id }) => as(buyer, 'GET /api/consumer-oc/Order/OrderInfo', { query: { id } })),
  );
  expect(placed.map(({ state }) => state).sort()).toEqual(['paid', 'unpaid']);
});

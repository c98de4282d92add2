import { closeOrder, readOrder } from '@server/modules/orders';
import { openDifferences } from '@server/modules/payments';
import { newId } from '@server/runtime/database/columns';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { newBuyer, putOnSale } from '@tests/support/api/ordering';

const server = setUpServer();

const START = 'POST /api/Fund/Payment/transfer/start';
const GUIDE = 'GET /api/Fund/Payment/transfer/guide';
const CLAIM = 'POST /api/Fund/Payment/transfer/claim';
const BROWSER = { container: 'browser', system: 'android' };
const ACCOUNT = { accountName: '测试学校', bankName: '测试银行', accountNumber: '12345678' };

let school, finance, course;
beforeAll(async () => {
  school = await server.createSchool();
  finance = await school.staff(['finance.view', 'finance.manage']);
  course = await putOnSale(school, 10_000);
  const body = { ...ACCOUNT, isOffered: true, hoursToPay: 24, version: 1 };
  await finance.call('PUT /api/admin/transfer-settings', { body });
});

async function newPurchase(product = course) {
  const buyer = await newBuyer(school);
  const order = await buyer.order([product]);
  const orderId = order.id;
  const queue = async (staff = finance) =>
    (await staff.call('GET /api/admin/transfers', { query: { keyword: order.number } })).items;
  const decide = async (decision, body) =>
    finance.attempt(`POST /api/admin/transfers/{id}/${decision}`, {
      params: { id: (await queue())[0].id },
      body,
    });
  return {
    buyer,
    order,
    queue,
    choose: (setting = BROWSER, headers?) =>
      buyer.attempt(START, { body: { orderId, key: newId(), ...setting }, headers }),
    claim: (details?) =>
      buyer.attempt(CLAIM, { body: { orderId, payerName: '某单位', ...details } }),
    confirm: (details?) =>
      decide('confirm', { receivedFen: 10_000, bankSerial: newId(), ...details }),
    reject: (reason) => decide('reject', { reason }),
    state: async () =>
      (await buyer.call('GET /api/Fund/Payment/Result', { query: { id: orderId } })).state,
    lifeMs: async () => (await school.run(() => readOrder(orderId))).expiresAt - order.createdAt,
  };
}

async function claimedPurchase() {
  const purchase = await newPurchase();
  await purchase.choose();
  await purchase.claim();
  return purchase;
}

test('a claim pays nothing until finance confirms the right amount, days later', async () => {
  const { buyer, order, choose, claim, confirm, state, queue } = await newPurchase();
  expect((await claim()).msg).toBe('这个订单没有在等待转账');
  await choose();
  server.clock.advance(5 * HOUR_MS);
  await server.sweep('payments.watch');
  expect(await buyer.call(GUIDE, { query: { orderId: order.id } })).toEqual({
    ...ACCOUNT,
    amountFen: 10_000,
    rejection: null,
  });
  expect((await claim({ receiptId: newId() })).msg).toContain('找不到这张凭证');
  await claim();
  expect((await claim()).msg).toContain('已经提交过了');
  expect(await queue()).toMatchObject([{ buyerPhone: expect.stringContaining('****') }]);

  server.clock.advance(3 * DAY_MS);
  await server.sweep('orders.close-expired');
  expect((await confirm({ receivedFen: 9900 })).msg).toContain('应收 ¥100.00');
  expect(await state()).toBe('reviewing');
  await confirm();
  expect(await state()).toBe('paid');
  expect((await confirm()).msg).toBe('这笔转账已到账');
});

test('the longer time to pay is bounded, and a rejection takes the time to review back', async () => {
  const { buyer, order, choose, claim, reject, lifeMs, confirm, state } = await newPurchase();
  await choose();
  server.clock.advance(HOUR_MS);
  await choose();
  expect(await lifeMs()).toBe(DAY_MS);
  await claim();
  expect(await lifeMs()).toBe(9 * DAY_MS);
  await reject('没有查到这笔钱');
  expect(await lifeMs()).toBe(DAY_MS + HOUR_MS);

  const { rejection } = await buyer.call(GUIDE, { query: { orderId: order.id } });
  expect(rejection).toBe('没有查到这笔钱');
  await claim();
  await confirm();
  expect(await state()).toBe('paid');
});

test('a transfer cannot buy a course after its last day', async () => {
  const endingToday = await putOnSale(school, 10_000, { validUntil: '2027-03-01' });
  const { choose, claim, lifeMs } = await newPurchase(endingToday);
  await choose();
  await claim();
  expect(await lifeMs()).toBe(15 * HOUR_MS);
});

test('one line of the bank’s statement pays one order', async () => {
  const [first, second] = [await claimedPurchase(), await claimedPurchase()];
  await first.confirm({ bankSerial: 'A1' });
  expect((await second.confirm({ bankSerial: 'A1' })).msg).toContain('已用于确认另一笔转账');
  expect(await second.state()).toBe('reviewing');
});

test('money for an order that has closed is listed for repaying by hand', async () => {
  const { order, confirm, state } = await claimedPurchase();
  await school.run(() => closeOrder(order, 'staff'));
  await confirm();
  expect(await state()).toBe('closed');
  expect(await school.run(openDifferences)).toMatchObject([
    { kind: 'refund-failed', channel: 'transfer', ourFen: 10_000 },
  ]);
});

test('a course cannot be paid by transfer in a mini-program or an iOS app', async () => {
  const { choose } = await newPurchase();
  const inMiniProgram = { container: 'mini-program', system: 'android' };
  expect((await choose(inMiniProgram, { 'x-platform': 'weapp' })).status).toBe(409);
  expect((await choose({ container: 'app', system: 'ios' })).status).toBe(409);
});

test('another person, another school and staff who only view can do nothing', async () => {
  const { order, queue } = await claimedPurchase();
  const stranger = await school.learner();
  const query = { orderId: order.id };
  expect((await stranger.attempt(GUIDE, { query })).status).toBe(404);
  expect((await stranger.attempt(CLAIM, { body: { ...query, payerName: '某' } })).status).toBe(404);

  const rejection = { params: { id: (await queue())[0].id }, body: { reason: '没有查到' } };
  const reject = (staff) => staff.attempt('POST /api/admin/transfers/{id}/reject', rejection);
  const outsider = await (await server.createSchool()).owner();
  expect(await queue(outsider)).toEqual([]);
  expect((await reject(outsider)).status).toBe(404);
  expect((await reject(await school.staff(['finance.view']))).status).toBe(403);
});

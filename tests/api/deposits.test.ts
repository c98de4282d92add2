import { orderItems } from '@server/modules/orders';
import { products, takeDownProduct } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '../support/api';
import { ORDER_DEPOSIT, ORDER_REMAINDER, schoolWithActivity } from '../support/api/activities';
import { pay } from '../support/api/cashier';
import { titlesOf } from '../support/api/notices';

const server = setUpServer();

const REFUNDING = ['refunds.review'];
const INFO = 'GET /api/consumer-oc/activity/deposit_info';

/** A paid deposit of ¥10 that counts for ¥20, with ¥40 due on the third and fourth days. */
async function withDeposit({ isDepositForfeited = false } = {}) {
  const shop = await schoolWithActivity(server, (inHours) => ({
    kind: 'deposit',
    depositFen: 1000,
    depositWorthFen: 2000,
    remainderStartsAt: inHours(48),
    remainderEndsAt: inHours(96),
    isDepositForfeited,
  }));
  const holder = await shop.buyer();
  const deposit = await holder.buy(ORDER_DEPOSIT, { expectedTotalFen: 1000 });
  const rest = { depositOrderId: deposit.id, expectedTotalFen: 4000 };
  return {
    ...shop,
    holder,
    deposit,
    rest,
    stage: async () => (await holder.call(INFO, { query: { orderId: deposit.id } })).stage,
    orderRemainder(hours = 48) {
      server.clock.set(shop.inHours(hours));
      return holder.place(ORDER_REMAINDER, rest);
    },
    async lapse() {
      server.clock.set(shop.inHours(97));
      await server.sweep('deposits.lapse-overdue');
    },
  };
}

test('a deposit delivers nothing, and its remainder delivers once', async () => {
  const shop = await withDeposit();
  const { school, holder, rest } = shop;
  expect(await holder.hasCourse()).toBe(false);
  expect(await shop.stage()).toBe('waiting');
  expect((await holder.tryToPlace(ORDER_REMAINDER, rest)).msg).toBe('尾款 3月3日 09:00 开始支付');

  await shop.stop();
  server.clock.set(shop.inHours(48));
  await server.sweep('notices.send-due-reminders');
  expect(await titlesOf(holder)).toContain('可以付尾款了');
  const shown = await holder.call('GET /api/consumer-oc/activity/product_activity', {
    query: { productId: shop.course.id },
  });
  expect(shown.deposit.remainderFen).toBe(4000);

  await pay(school, await shop.orderRemainder());
  const access = await holder.access(shop.course);
  await server.drainJobs();
  expect(await holder.hasCourse()).toBe(true);
  expect(await holder.access(shop.course)).toEqual(access);
  expect((await shop.read(shop.deposit)).state).toBe('paid');
  expect((await holder.tryToPlace(ORDER_REMAINDER, rest)).msg).toBe('尾款已经付过了');

  server.clock.set(shop.inHours(85));
  await server.sweep('notices.send-due-reminders');
  await shop.lapse();
  expect(await titlesOf(holder)).not.toContain('尾款即将截止');
  expect(await shop.stage()).toBe('completed');
  expect(await shop.row()).toMatchObject({ paidCount: 1, receivedFen: 5000 });
});

test('the remainder’s price is only for whoever has paid that deposit', async () => {
  const shop = await withDeposit();
  const other = await shop.buyer();
  const unpaid = await other.place(ORDER_DEPOSIT, { expectedTotalFen: 1000 });
  server.clock.set(shop.inHours(48));
  expect((await other.tryToPlace(ORDER_REMAINDER, shop.rest)).status).toBe(404);
  expect((await other.attempt(INFO, { query: { orderId: shop.deposit.id } })).status).toBe(404);
  const own = { ...shop.rest, depositOrderId: unpaid.id };
  expect((await other.tryToPlace(ORDER_REMAINDER, own)).msg).toBe('请先支付定金');

  const remainder = await shop.orderRemainder();
  expect((await shop.holder.tryToPlace(ORDER_REMAINDER, shop.rest)).msg).toContain('已有待支付');
  const chained = { ...shop.rest, depositOrderId: remainder.id };
  expect((await shop.holder.tryToPlace(ORDER_REMAINDER, chained)).status).toBe(404);
});

test.each([
  ['is repaid by default', false, false, 1000, 'cancelled'],
  ['is kept where the activity said so', true, false, 0, 'forfeited'],
  ['is repaid anyway when the product was taken down', true, true, 1000, 'cancelled'],
])('a deposit with no remainder %s', async (_, isDepositForfeited, isDown, refundedFen, stage) => {
  const shop = await withDeposit({ isDepositForfeited });
  const remainder = await shop.orderRemainder(95.9);
  if (isDown) await shop.school.run(() => takeDownProduct(shop.course.id));
  await shop.lapse();
  await server.drainJobs();
  expect((await shop.read(shop.deposit)).refundedFen).toBe(refundedFen);
  expect((await shop.read(remainder)).state).toBe('closed');
  expect(await shop.stage()).toBe(stage);
  expect(await shop.holder.hasCourse()).toBe(false);
  expect(await titlesOf(shop.holder)).toContain('尾款已截止');
});

test.each(['deposit', 'remainder'])(
  'refunding the %s repays the same share of both',
  async (which) => {
    const shop = await withDeposit();
    const remainder = await pay(shop.school, await shop.orderRemainder());
    await server.drainJobs();
    server.clock.set(shop.inHours(50));
    const refunded = which === 'deposit' ? shop.deposit : remainder;
    await shop.refund(refunded, refunded.totalFen * 0.75);
    await server.drainJobs();
    expect(await shop.read(shop.deposit)).toMatchObject({ state: 'refunded', refundedFen: 750 });
    expect(await shop.read(remainder)).toMatchObject({ state: 'refunded', refundedFen: 3000 });
    expect(await shop.holder.hasCourse()).toBe(false);
  },
);

test('refunding the deposit closes its remainder', async () => {
  const shop = await withDeposit();
  const remainder = await shop.orderRemainder();
  await shop.refund(shop.deposit);
  await server.drainJobs();
  expect((await shop.read(remainder)).state).toBe('closed');
  expect((await shop.holder.tryToPlace(ORDER_REMAINDER, shop.rest)).msg).toBe('定金已经退款');
});

test('a remainder that is paid just after its deposit was refunded goes back whole', async () => {
  const shop = await withDeposit();
  const remainder = await shop.orderRemainder();
  await shop.refund(shop.deposit, 500);
  await pay(shop.school, remainder);
  await server.drainJobs();
  expect(await shop.read(remainder)).toMatchObject({ state: 'refunded', refundedFen: 4000 });
  expect(await shop.holder.hasCourse()).toBe(false);
});

test('refunding the small order of a pair takes the steps of the whole, and says what goes with it', async () => {
  const shop = await withDeposit();
  const { school, owner, deposit } = shop;
  await pay(school, await shop.orderRemainder());
  await server.drainJobs();
  const [clerk, head] = [await school.staff(REFUNDING), await school.staff(REFUNDING)];
  const steps = [{ name: '复核', roleId: head.roleId, aboveFen: 3000 }];
  await owner.call('PUT /api/admin/after-sale-settings', {
    body: { windowDays: 30, steps, version: 1 },
  });

  const { items } = await clerk.call('GET /api/admin/orders/{id}/refundable', { params: deposit });
  expect(items[0].reasons).toContain('收回后，尾款 ¥40.00 也会按同样的比例退还');
  const { needsApproval } = await clerk.call('POST /api/admin/orders/{id}/refund', {
    params: deposit,
    body: { items: [{ itemId: items[0].itemId, amountFen: 1000, revokes: true }], note: '误购' },
  });
  await server.drainJobs();
  expect([needsApproval, await shop.holder.hasCourse()]).toEqual([true, true]);
});

test('a membership’s days count as used on its deposit’s order too', async () => {
  const shop = await withDeposit();
  await pay(shop.school, await shop.orderRemainder());
  await shop.school.run(() => db().update(orderItems).set({ productType: 'membership' }));
  server.clock.advance(27 * DAY_MS);
  const { items } = await shop.owner.call('GET /api/admin/orders/{id}/refundable', {
    params: shop.deposit,
  });
  expect(items).toMatchObject([{ usedPercent: 90, suggestedFen: 100 }]);
});

test('after a price cut, deposit and remainder together are no more than the new price', async () => {
  const { school, holder, rest, inHours } = await withDeposit();
  await school.run(() => db().update(products).set({ priceFen: 4500 }));
  server.clock.set(inHours(48));
  const { terms } = await holder.call(INFO, { query: { orderId: rest.depositOrderId } });
  expect(terms.remainderFen).toBe(3500);
  const remainder = await holder.place(ORDER_REMAINDER, { ...rest, expectedTotalFen: 3500 });
  expect(remainder.totalFen).toBe(3500);
});

test('staff are told when a deposit’s terms do not add up', async () => {
  const { edit, inHours, owner, draft } = await withDeposit();
  expect((await edit({ endsAt: inHours(96) })).msg).toContain('晚至少 1 小时');
  const create = (changes) =>
    owner.attempt('POST /api/admin/activities', { body: { ...draft, ...changes } });
  expect((await create({ depositWorthFen: 999 })).msg).toBe('抵扣金额不能少于定金');
  expect((await create({ depositWorthFen: 6000 })).msg).toBe('抵扣金额须低于预售价');
});

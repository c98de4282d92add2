import { checkLedger, readPurse } from '@server/modules/ledger';
import { refundOrder } from '@server/modules/payments';
import { newId } from '@server/runtime/database/columns';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { campaignsOf, refer } from '@tests/support/api/growth';
import { balanceOf, move, spending } from '@tests/support/api/ledger';
import { setUpShops } from '@tests/support/api/payments';

const server = setUpServer();
const openShop = setUpShops(server);
const APP = '/api/consumer-uc/PromotersApp';

async function setUp(settings = {}, shopOptions = {}) {
  const shop = await openShop(shopOptions);
  const { school } = shop;
  const [owner, buyer] = [await school.owner(), await school.logIn('13700000001')];
  async function change(changes) {
    const body = { ...(await owner.call('GET /api/admin/promoter-programme')), ...changes };
    await owner.call('PUT /api/admin/promoter-programme', { body });
  }
  await change({ isOn: true, needsReview: false, percent: 10, invitationPercent: 3, ...settings });

  async function newPromoter(inviter?) {
    const person = await school.learner();
    if (inviter) await refer(server, person, inviter);
    await person.call(`POST ${APP}/DirectBecomePromoters`);
    return {
      ...person,
      earnings: () => person.call(`GET ${APP}/GetMyEarnings`),
      balance: () => school.run(() => readPurse(balanceOf(person))),
    };
  }
  async function buy(courses?) {
    const order = await shop.order(courses);
    await shop.pay(order);
    await server.drainJobs();
    return order;
  }
  async function refund({ id, items: [item] }, amountFen) {
    const items = [{ itemId: item.id, amountFen, revokes: false }];
    await school.run(() => refundOrder(id, { key: newId(), items, reason: '测试' }));
    await server.drainJobs();
  }
  async function wait(days) {
    server.clock.advance(days * DAY_MS);
    await server.sweep('promoters.settle');
  }
  return { shop, school, owner, buyer, change, newPromoter, buy, refund, wait };
}

test('commission waits out the refund window, follows refunds, and goes one level up only', async () => {
  const { school, buyer, newPromoter, buy, refund, wait } = await setUp();
  const top = await newPromoter();
  const middle = await newPromoter(top);
  const seller = await newPromoter(middle);
  await refer(server, buyer, seller);
  const order = await buy();
  expect(await seller.earnings()).toEqual({
    pendingFen: 1000,
    settledFen: 0,
    owedFen: 0,
    customerCount: 1,
  });
  await refund(order, 2500);
  await wait(6.9);
  expect(await seller.balance()).toBe(0);
  await wait(0.1);
  await wait(1);
  expect([await seller.balance(), await middle.balance(), await top.balance()]).toEqual([
    750, 225, 0,
  ]);
  expect((await middle.call(`GET ${APP}/GetInvitationRewardPageList`)).items).toMatchObject([
    {
      state: 'settled',
      earnedFen: 300,
      amountFen: 225,
      buyerName: expect.stringMatching(/^.\*\*$/),
    },
  ]);
  expect((await middle.call(`GET ${APP}/GetPrPromotersPageList`)).items).toMatchObject([
    { id: seller.userId, earnedFen: 225 },
  ]);
  expect(await school.run(checkLedger)).toEqual([]);
});

test('a refund after settling takes back what the wallet has, and the rest from later earnings', async () => {
  const { shop, school, buyer, newPromoter, buy, refund, wait } = await setUp(
    {},
    { pricesFen: [10_000, 20_000] },
  );
  const seller = await newPromoter();
  await refer(server, buyer, seller);
  const order = await buy([shop.courses[0]]);
  await wait(7);
  await move(school, spending(balanceOf(seller), 700));
  await refund(order, 10_000);
  expect(await seller.earnings()).toMatchObject({ settledFen: 0, owedFen: 700 });
  expect((await seller.call(`GET ${APP}/GetPromotionRewardPageList`)).items).toMatchObject([
    { state: 'reversed' },
  ]);
  await buy([shop.courses[1]]);
  await wait(7);
  expect([await seller.balance(), (await seller.earnings()).owedFen]).toEqual([1300, 0]);
});

test('coins earn nothing, and a product may have its own rate', async () => {
  const { shop, buyer, change, newPromoter } = await setUp({}, { purses: { coins: 4000 } });
  await change({ rates: [{ productId: shop.courses[0].id, percent: 50 }] });
  const seller = await newPromoter();
  await refer(server, buyer, seller);
  const order = await shop.order();
  await shop.spend(order, 'coins', 4000);
  await shop.pay(order);
  await server.drainJobs();
  expect((await seller.earnings()).pendingFen).toBe(3000);
  expect((await seller.call(`GET ${APP}/GetMyPromotersProduct`)).items).toMatchObject([
    { commissionFen: 5000 },
  ]);
});

test('a customer stays with the first promoter for the period, and promoters are nobody’s customers', async () => {
  const { buyer, newPromoter, buy, wait } = await setUp({ bindDays: 10 });
  const [first, second] = [await newPromoter(), await newPromoter()];
  for (const [person, sharer] of [
    [buyer, first],
    [buyer, second],
    [first, second],
    [second, second],
  ]) {
    await refer(server, person, sharer);
  }
  expect([(await first.earnings()).customerCount, (await second.earnings()).customerCount]).toEqual(
    [1, 0],
  );
  await wait(10);
  await refer(server, buyer, second);
  await buy();
  expect([(await first.earnings()).pendingFen, (await second.earnings()).pendingFen]).toEqual([
    0, 1000,
  ]);
});

test('joining takes the condition and the review, and the success page shows once', async () => {
  const { owner, buyer, buy } = await setUp({
    needsReview: true,
    condition: 'spent',
    spentFen: 5000,
  });
  const apply = () =>
    buyer.attempt(`POST ${APP}/SubmitApplicationInformation`, {
      body: { realName: '测试', intro: '同事多' },
    });
  const decide = (body) =>
    owner.attempt('PUT /api/admin/promoters/{id}', { params: { id: buyer.userId }, body });
  const isNews = () => buyer.call(`GET ${APP}/DetermineWhetherShowSucPage`);
  expect((await apply()).msg).toMatch(/再消费.*50/);
  await buy();
  expect((await buyer.attempt(`POST ${APP}/DirectBecomePromoters`)).msg).toContain('先填写申请');
  await apply();
  expect((await decide({ state: 'refused' })).status).toBe(400);
  await decide({ state: 'refused', reason: '介绍太短' });
  expect(await buyer.call(`GET ${APP}/DetermineWhetherApplicationSubmitted`)).toMatchObject({
    reason: '介绍太短',
  });
  await apply();
  await decide({ state: 'approved' });
  expect(await isNews()).toBe(true);
  await buyer.call(`PUT ${APP}/ChangeWhetherShowSucPageInfo`);
  expect(await isNews()).toBe(false);
  await decide({ state: 'stopped', reason: '夸大宣传' });
  expect((await apply()).msg).toContain('已停用');
});

test('the funnel credits a channel and a sharer from visit to payment', async () => {
  const { school, owner, buyer, newPromoter, buy } = await setUp();
  const seller = await newPromoter();
  const body = { sharerId: seller.userId, channel: '公众号', page: '/pages/index/index' };
  for (let time = 0; time < 2; time++)
    await school.guest.call('POST /api/consumer-oc/Share/share_reach_record', { body });
  server.clock.advance(1000);
  await refer(server, buyer, seller, { channel: '公众号' });
  await buy();
  await seller.call('POST /api/consumer-oc/Share/share_record', { body });
  for (const by of ['channel', 'sharer']) {
    const { items } = await owner.call('GET /api/admin/funnel', {
      query: { from: '2027-03-01', to: '2027-03-01', by },
    });
    expect(items).toMatchObject([
      { visitors: 2, signUps: 0, orderers: 1, payers: 1, paidFen: 10_000 },
    ]);
  }
  expect((await owner.call('GET /api/admin/sharers')).items).toMatchObject([
    { shareCount: 1, reachedCount: 2 },
  ]);
});

test('an event counts only the orders that came from its page', async () => {
  const { shop, school, buyer, buy } = await setUp({}, { pricesFen: [10_000, 20_000] });
  const { add } = await campaignsOf(server, school);
  const event = await add('promotion-events', { productIds: shop.courses.map(({ id }) => id) });
  const EVENTS = '/api/consumer-oc/PromotionalActivities';
  await buy([shop.courses[0]]);
  server.clock.advance(1000);
  await buyer.call(`POST ${EVENTS}/InsertPromotionOrderCustomerAsync`, { body: { id: event.id } });
  await buy([shop.courses[1]]);
  expect(await event.row()).toMatchObject({ orderCount: 1, soldFen: 20_000 });
  expect(
    await school.guest.call(`GET ${EVENTS}/GetPurchaseListAsync`, { query: { id: event.id } }),
  ).toHaveLength(1);
});

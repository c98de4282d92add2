import { MINUTE_MS } from '@server/runtime/time';
import { PLACES, PRICE_FEN, setUpServerWithTrade } from '@tests/support/api/trade';
import { readTestKeys } from '@tests/support/stand-ins/test-keys';

const trade = setUpServerWithTrade();
const douyin = () => trade.douyin.trade;

let shop, owner;
beforeAll(async () => {
  shop = await trade.openShop();
  owner = await shop.school.owner();
});

/** An order that the mini-program has placed at Douyin. */
async function place() {
  const order = await shop.order();
  const { number, launch } = await shop.start(order, 'douyin', PLACES.tt);
  douyin().requestOrder(launch);
  return { order, number, launch };
}

async function buy() {
  const placed = await place();
  await shop.notify('douyin', douyin().endOrder(placed.number, 'SUCCESS'));
  return placed;
}

/** The buyer asks Douyin for all their money back, and Douyin asks the school. */
async function askDouyin(options?, bought?) {
  const { order, number } = bought ?? (await buy());
  const asked = douyin().askForRefund(number, PRICE_FEN, options);
  const reply = (await shop.notify('douyin', asked.callback)).json();
  asked.reply(reply);
  expect((await shop.notify('douyin', asked.callback)).json()).toEqual(reply);
  const requests = async () =>
    (await owner.call('GET /api/admin/after-sales', { query: { keyword: order.number } })).items;
  async function decide(decision, body) {
    const [params] = await requests();
    await owner.call(`POST /api/admin/after-sales/{id}/${decision}`, {
      params,
      body: { position: 0, ...body },
    });
    await trade.server.drainJobs();
  }
  return { order, number, refundNumber: reply.data.out_refund_no, requests, decide };
}

test('only Douyin’s own callback for the right amount delivers, once', async () => {
  const { order, number, launch } = await place();
  expect(JSON.parse(launch.data)).toMatchObject({
    totalAmount: PRICE_FEN,
    skuList: [{ type: 301 }],
  });
  const forged = douyin().endOrder(number, 'SUCCESS', { key: readTestKeys('forger').privateKey });
  expect((await shop.notify('douyin', forged)).statusCode).toBe(400);
  await shop.notify(
    'douyin',
    douyin().endOrder(number, 'SUCCESS', { changes: { total_amount: 1 } }),
  );
  expect(await shop.stateOf(order)).toBe('unpaid');

  const callback = douyin().endOrder(number, 'SUCCESS');
  expect((await shop.notify('douyin', callback)).json()).toEqual({
    err_no: 0,
    err_tips: 'success',
  });
  await shop.notify('douyin', callback);
  expect([await shop.stateOf(order), await shop.refunds(order)]).toEqual(['paid', []]);
});

test('a query makes up for a lost callback, and a refund ends by its own', async () => {
  const { order, number } = await place();
  douyin().endOrder(number, 'SUCCESS');
  await shop.wait(MINUTE_MS);
  expect(await shop.stateOf(order)).toBe('paid');

  await shop.refund(order, 5000);
  await shop.wait();
  const [{ out_refund_no }] = douyin().refundsOf(number);
  await shop.notify('douyin', douyin().endRefund(out_refund_no, 'SUCCESS'));
  expect(await shop.refunds(order)).toMatchObject([{ state: 'settled', amountFen: 5000 }]);
});

test('a refund asked of Douyin waits for staff, and is found by a query once they agree', async () => {
  const { order, requests, decide } = await askDouyin();
  expect(await requests()).toMatchObject([
    { origin: 'channel', state: 'reviewing', reason: '不想要了' },
  ]);
  await decide('approve', {
    note: '',
    items: [{ itemId: order.items[0].id, amountFen: PRICE_FEN, revokes: true }],
  });

  trade.server.clock.advance(MINUTE_MS);
  await trade.server.sweep('douyin-pay.watch-requested-refunds');
  await trade.server.drainJobs();
  expect(await shop.stateOf(order)).toBe('refunded');
  expect(await requests()).toMatchObject([{ state: 'refunded' }]);
});

test('staff may refuse it, and Douyin hears why', async () => {
  const { order, number, decide } = await askDouyin();
  await decide('reject', { note: '课程已学完' });
  expect(douyin().refundsOf(number)).toMatchObject([
    { refund_status: 'FAIL', message: '课程已学完' },
  ]);
  expect(await shop.stateOf(order)).toBe('paid');
});

test('one that Douyin grants by itself takes the access back, once', async () => {
  const { order, refundNumber, requests } = await askDouyin({ needsAudit: false });
  const callback = douyin().endRefund(refundNumber, 'SUCCESS');
  await shop.notify('douyin', callback);
  await shop.notify('douyin', callback);
  expect(await shop.read(order)).toMatchObject({ state: 'refunded', refundedFen: PRICE_FEN });
  expect(await requests()).toEqual([]);
});

describe('after the school’s own refund has failed at Douyin', () => {
  async function failToRefund(amountFen = PRICE_FEN) {
    const bought = await buy();
    await shop.refund(bought.order, amountFen);
    await shop.wait();
    const [{ out_refund_no: number }] = douyin().refundsOf(bought.number);
    await shop.notify('douyin', douyin().endRefund(number, 'FAIL', '余额不足'));
    async function repayByHand() {
      const { items } = await owner.call('GET /api/admin/finance/differences');
      await owner.call('POST /api/admin/finance/differences/{id}/repaid', {
        params: items.find((difference) => difference.number === number),
        body: { note: '已转账' },
      });
      await trade.server.drainJobs();
    }
    return { ...bought, repayByHand };
  }

  const REFUSED = { refund_status: 'FAIL', message: '订单已另行全额退款' };

  test('a request stays open for its whole amount, and is refused there once repaid by hand', async () => {
    const bought = await failToRefund();
    const { requests } = await askDouyin({}, bought);
    expect(await requests()).toMatchObject([{ state: 'reviewing', askedFen: PRICE_FEN }]);
    await bought.repayByHand();
    expect(await requests()).toMatchObject([{ state: 'closed' }]);
    expect(douyin().refundsOf(bought.number).at(-1)).toMatchObject(REFUSED);
  });

  test('a request for what was repaid by hand is refused at once', async () => {
    const bought = await failToRefund();
    await bought.repayByHand();
    const { requests } = await askDouyin({}, bought);
    await trade.server.drainJobs();
    expect(await requests()).toMatchObject([{ state: 'closed' }]);
    expect(douyin().refundsOf(bought.number).at(-1)).toMatchObject(REFUSED);
  });

  test('a request that Douyin grants beyond what is left ends, and finance sees it', async () => {
    const bought = await failToRefund(PRICE_FEN / 2);
    await bought.repayByHand();
    const { requests, refundNumber } = await askDouyin({}, bought);
    await shop.notify('douyin', douyin().endRefund(refundNumber, 'SUCCESS'));
    expect(await requests()).toMatchObject([{ state: 'closed' }]);
    expect((await owner.call('GET /api/admin/finance/differences')).items).toContainEqual(
      expect.objectContaining({ kind: 'unexpected-refund', number: refundNumber }),
    );
  });
});

import { grantEntitlement } from '@server/modules/entitlements';
import {
  closeOrder,
  markPaid,
  orderClosed,
  orderPaid,
  orderRefunded,
  orders,
  readOrder,
  recordRefund,
  registerOffer,
  registerOrderHook,
  registerSaleRules,
  releaseOrder,
} from '@server/modules/orders';
import { personalData } from '@server/modules/orders/personal-data';
import { takeDownProduct, updateProduct } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { conflict } from '@server/runtime/errors';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';
import { newBuyer, putOnSale } from '@tests/support/api/ordering';
import { addPaper } from '@tests/support/api/papers';
import { schoolWithBank } from '@tests/support/api/questions';

const server = setUpServer();

const GROUP = { kind: 'group', id: newId() };

/** Each test has a buyer and products of its own, so they can share a school. */
let school;
let buyer;
let course;
const undos = [];

beforeAll(async () => {
  school = await server.createSchool();
});

beforeEach(async () => {
  buyer = await newBuyer(school);
  course = await putOnSale(school, 9900);
});

afterEach(() => {
  for (const undo of undos.splice(0).reverse()) undo();
  jest.restoreAllMocks();
});

const read = ({ id }) => school.run(() => readOrder(id));
const pay = (order) => school.run(() => markPaid(order));
const cancel = (order) => school.run(() => closeOrder(order, 'buyer'));
const buy = async (products, terms) => pay(await buyer.order(products, terms));
const refund = (order, ...lines) => school.run(() => recordRefund(order, lines));
const lineFor = ({ id }, amountFen, revokes = true) => ({ itemId: id, amountFen, revokes });
const owns = async (product) => (await buyer.access(product)).state === 'active';
const couponFor = (products, amountFen) => ({
  amountFen,
  productIds: products.map(({ id }) => id),
});
const fromNow = (durationMs) => new Date(server.clock.now().getTime() + durationMs);

const sellCoursesBy = (rules) => undos.push(registerSaleRules('course', rules));

function offerGroup(terms = {}, offer = {}) {
  const termsFor = async () => ({ unitFen: 5000, allowsCoupon: false, ...terms });
  undos.push(registerOffer('group', { termsFor, ...offer }));
}

/** Notes each hook and event in the sequence in which they happen. */
function followOrders() {
  const steps = [];
  const note = (step) => async () => void steps.push(step);
  const names = ['placed', 'paid', 'delivered', 'closed', 'refunded'];
  undos.push(registerOrderHook(Object.fromEntries(names.map((name) => [name, note(name)]))));
  for (const event of [orderPaid, orderClosed, orderRefunded]) {
    jest.spyOn(event, 'publish').mockImplementation(note(event.name));
  }
  return steps;
}

describe('a quote', () => {
  test('spreads a salesperson’s discount over all, then a coupon over what it covers', async () => {
    const [second, third] = [await putOnSale(school, 3300), await putOnSale(school, 6600)];
    const quote = await buyer.quote([course, second, third], {
      salesperson: { id: newId(), discountFen: 600 },
      coupon: couponFor([second, third], 1000),
    });
    expect(quote).toMatchObject({
      listFen: 19800,
      totalFen: 18200,
      warnings: [],
      lines: [
        { listFen: 9900, offerDiscountFen: 300, couponDiscountFen: 0, totalFen: 9600 },
        { listFen: 3300, offerDiscountFen: 100, couponDiscountFen: 333, totalFen: 2867 },
        { listFen: 6600, offerDiscountFen: 200, couponDiscountFen: 667, totalFen: 5733 },
      ],
    });
  });

  test('refuses what is not on sale, and requests that make no sense', async () => {
    const other = (priceFen, details) => putOnSale(school, priceFen, details);
    const refusals = [
      [[await other(100, { state: 'draft' })], {}, '商品不存在'],
      [[await putOnSale(await server.createSchool(), 100)], {}, '商品不存在'],
      [[await other(100, { state: 'taken-down' })], {}, '已下架'],
      [[await other(100, { validUntil: '2027-02-28' })], {}, '已于 2027-02-28 截止'],
      [[await other(0, { password: 'secret' })], {}, '需要输入密码'],
      [[course, await other(1_000_000_000)], {}, '金额不能超过'],
      [[], {}, '请选择要购买的商品'],
      [[course, { id: course.id.toUpperCase() }], {}, '只能出现一次'],
      [[{ ...course, quantity: 0 }], {}, '数量至少为 1'],
      [[{ ...course, quantity: 2 }], {}, '一次最多购买 1 件'],
      [[course], { coupon: couponFor([], 100) }, '没有可以使用这张优惠券的商品'],
      [[course], { salesperson: { id: newId(), discountFen: 9901 } }, '不能超过订单金额 ¥99.00'],
    ];
    for (const [products, terms, cause] of refusals) {
      await expect(buyer.quote(products, terms)).rejects.toThrow(cause);
    }
  });

  test('sells a paper, but not a course’s quiz or an exam that is over', async () => {
    const { school: examining, create } = await schoolWithBank(server);
    const sitter = await newBuyer(examining);
    const questionIds = [(await create()).id];
    const paper = (details) => addPaper(examining, questionIds, details);
    const { id: courseId, lesson } = await publishCourse(examining, { priceFen: 100 });

    const quiz = await paper({ type: 'chapter', courseId, lessonId: lesson.id });
    await expect(sitter.quote([quiz])).rejects.toThrow('不单独出售');
    const exam = await paper({
      priceFen: 500,
      startsAt: fromNow(MINUTE_MS),
      endsAt: fromNow(DAY_MS),
    });
    expect(await sitter.quote([exam])).toMatchObject({ totalFen: 500 });
    server.clock.advance(DAY_MS);
    await expect(sitter.quote([exam])).rejects.toThrow('考试已经结束');
  });

  test('warns of what is owned, and follows the rules of the product’s type', async () => {
    await buy([course]);
    expect((await buyer.quote([course])).warnings).toEqual(['你已经拥有“会计入门”']);

    const loadObjections = async () => (_product, quantity) =>
      quantity > 3 ? '只剩 3 件' : undefined;
    sellCoursesBy({ isRepeatable: true, maxQuantity: 5, loadObjections });
    expect(await buyer.quote([{ ...course, quantity: 3 }])).toMatchObject({
      totalFen: 29700,
      warnings: [],
    });
    await expect(buyer.quote([{ ...course, quantity: 4 }])).rejects.toThrow('只剩 3 件');

    sellCoursesBy({ isRecharge: true });
    await expect(buyer.quote([course, await putOnSale(school, 1)])).rejects.toThrow(
      '充值需要单独下单',
    );
    await expect(buyer.quote([course], { coupon: couponFor([course], 1) })).rejects.toThrow(
      '充值不能使用优惠',
    );
  });

  test('takes an activity’s price for one product, and never one above its own', async () => {
    offerGroup();
    const cheap = await putOnSale(school, 4000);
    const quote = (products, terms) => buyer.quote(products, { offer: GROUP, ...terms });
    expect(await quote([course])).toMatchObject({ offerDiscountFen: 4900, totalFen: 5000 });
    expect(await quote([cheap])).toMatchObject({ offerDiscountFen: 0, totalFen: 4000 });
    await expect(quote([course, cheap])).rejects.toThrow('拼团商品需要单独下单');
    await expect(quote([course], { coupon: couponFor([course], 1) })).rejects.toThrow(
      '不能使用优惠券',
    );
    await expect(quote([course], { salesperson: { id: newId(), discountFen: 1 } })).rejects.toThrow(
      '不能再改价',
    );
  });
});

describe('placing an order', () => {
  test('grants nothing yet, and keeps the product from being deleted', async () => {
    const order = await buyer.order([course]);
    expect(order).toMatchObject({
      number: expect.stringMatching(/^270301[0-9A-Z]{14}$/),
      state: 'unpaid',
      totalFen: 9900,
      expiresAt: fromNow(30 * MINUTE_MS),
    });
    expect(await read(order)).toEqual(order);
    expect(await owns(course)).toBe(false);

    const owner = await school.owner();
    expect(
      await owner.attempt('DELETE /api/admin/courses/{id}', { params: { id: course.id } }),
    ).toMatchObject({
      status: 409,
      msg: '“会计入门”发布过，不能删除，只能下架',
    });
  });

  test('leaves nothing behind when the total has changed or a hook refuses', async () => {
    const countOrders = () => school.run(() => db().$count(orders));
    const before = await countOrders();
    await expect(buyer.order([course], { expectedTotalFen: 8800 })).rejects.toThrow(
      '现在应付 ¥99.00',
    );
    undos.push(registerOrderHook({ placed: () => Promise.reject(conflict('已经售完')) }));
    await expect(buyer.order([course])).rejects.toThrow('已经售完');
    expect(await countOrders()).toBe(before);
  });

  test('gives a day to pay a salesperson’s order, and less when an activity says so', async () => {
    const { userId: id } = await school.owner();
    expect(await buyer.order([course], { salesperson: { id } })).toMatchObject({
      salespersonId: id,
      expiresAt: fromNow(DAY_MS),
    });
    offerGroup({ payBy: fromNow(MINUTE_MS) });
    expect((await buyer.order([course], { offer: GROUP })).expiresAt).toEqual(fromNow(MINUTE_MS));
  });

  test('that costs nothing delivers at once, but a free product only to one who lacks it', async () => {
    const order = await buyer.order([course], { coupon: couponFor([course], 20000) });
    expect(order).toMatchObject({
      state: 'paid',
      totalFen: 0,
      items: [{ couponDiscountFen: 9900 }],
    });
    expect(await owns(course)).toBe(true);

    const free = await putOnSale(school, 0, { validDays: 7 });
    await buyer.order([free]);
    await expect(buyer.order([free])).rejects.toThrow('不需要再领取');
  });
});

describe('paying', () => {
  test('delivers once, even what has since been taken down or repriced', async () => {
    const steps = followOrders();
    const order = await buyer.order([course]);
    await school.run(() => updateProduct(course.id, { priceFen: 19900 }));
    await school.run(() => takeDownProduct(course.id));

    await pay(order);
    expect(await pay(order)).toMatchObject({ state: 'paid', totalFen: 9900 });
    expect(await owns(course)).toBe(true);
    expect(steps).toEqual(['placed', 'paid', 'order.paid', 'delivered']);
    await expect(cancel(order)).rejects.toThrow('订单已经支付，不能取消');
  });

  test('again adds the days to the end, and a refund takes back only its own', async () => {
    const monthly = await putOnSale(school, 3000, { validDays: 30 });
    const daysLeft = async () =>
      (Date.parse((await buyer.access(monthly)).expiresAt) - server.clock.now().getTime()) / DAY_MS;
    const takeBack = (order) => refund(order, lineFor(order.items[0], 3000));

    const first = await buy([monthly]);
    server.clock.advance(10 * DAY_MS);
    expect((await buyer.quote([monthly])).warnings[0]).toContain('30 天会接在现有的有效期之后');
    const [, third] = [await buy([monthly]), await buy([monthly]), await buy([monthly])];
    expect(await daysLeft()).toBe(110);
    await takeBack(third);
    expect(await daysLeft()).toBe(80);
    await takeBack(first);
    expect(await daysLeft()).toBe(60);

    server.clock.advance(100 * DAY_MS);
    await buy([monthly]);
    expect(await daysLeft()).toBe(30);
  });

  test('under an activity that holds delivery waits for its release', async () => {
    offerGroup({}, { holdsDelivery: true });
    const steps = followOrders();
    const order = await buyer.order([course], { offer: GROUP });
    const release = () => school.run(() => releaseOrder(order));
    await expect(release()).rejects.toThrow('订单还没有支付');

    expect((await pay(order)).state).toBe('held');
    expect(await owns(course)).toBe(false);
    const { blockers } = await buyer.call('GET /api/consumer-uc/User/CheckAccountClosing');
    expect(blockers).toEqual([expect.stringContaining(order.number)]);

    await release();
    expect((await release()).state).toBe('paid');
    expect(await owns(course)).toBe(true);
    expect(steps).toEqual(['placed', 'paid', 'order.paid', 'delivered']);
  });

  test('may itself cause the release, and an activity follows only its own orders', async () => {
    const paid = jest.fn(releaseOrder);
    offerGroup({}, { holdsDelivery: true, paid });
    expect((await buy([course], { offer: GROUP })).state).toBe('paid');
    await buy([course]);
    expect(paid).toHaveBeenCalledTimes(1);
  });
});

describe('closing', () => {
  test('happens once, and for good', async () => {
    const steps = followOrders();
    const order = await buyer.order([course]);
    await cancel(order);
    expect(await cancel(order)).toMatchObject({ state: 'closed', closedBy: 'buyer' });
    await expect(pay(order)).rejects.toThrow('订单已关闭');
    expect(steps).toEqual(['placed', 'closed', 'order.closed']);
  });

  test('by the sweep takes only the overdue, and goes on past one that fails', async () => {
    const [stuck, overdue] = [await buyer.order([course]), await buyer.order([course])];
    server.clock.advance(1);
    const fresh = await buyer.order([course]);
    server.clock.advance(30 * MINUTE_MS - 1);
    const closed = async ({ id }) => {
      if (id === stuck.id) throw new Error('A hook failed');
    };
    undos.push(registerOrderHook({ closed }));
    jest.spyOn(server.runtime.log, 'error').mockReturnValue();

    await expect(server.sweep('orders.close-expired')).rejects.toThrow('left open');
    expect(await read(overdue)).toMatchObject({ state: 'closed', closedBy: 'expiry' });
    expect((await read(fresh)).state).toBe('unpaid');
    expect((await read(stuck)).state).toBe('unpaid');
  });
});

describe('a refund', () => {
  test('revokes only what its items granted, and ends the order when nothing is left', async () => {
    const [gifted, kept] = [await putOnSale(school, 2000), await putOnSale(school, 1000)];
    await school.run(() =>
      grantEntitlement({ userId: buyer.userId, productId: gifted.id, source: 'gift' }),
    );
    const order = await buy([course, gifted, kept]);
    const [first, second, third] = order.items;
    const revoke = jest.fn();
    sellCoursesBy({ revoke });
    const steps = followOrders();

    expect(
      await refund(order, lineFor(first, 5000), lineFor(second, 2000), lineFor(third, 400, false)),
    ).toMatchObject({ state: 'paid', refundedFen: 7400 });
    expect([await owns(course), await owns(gifted), await owns(kept)]).toEqual([false, true, true]);

    const last = await refund(order, lineFor(first, 100), lineFor(third, 600, false));
    expect(last).toMatchObject({ state: 'refunded', refundedFen: 8100 });
    expect(await pay(order)).toEqual(last);
    expect([await owns(course), await owns(kept)]).toEqual([false, true]);
    expect(revoke).toHaveBeenCalledTimes(2);
    expect(steps).toEqual(['refunded', 'order.refunded', 'refunded', 'order.refunded']);
  });

  test('is refused before payment, and beyond what is left of an item', async () => {
    const order = await buyer.order([course]);
    const [item] = order.items;
    await expect(refund(order, lineFor(item, 1))).rejects.toThrow('订单还没有支付');
    await pay(order);
    await refund(order, lineFor(item, 9000, false));

    for (const [lines, cause] of [
      [[lineFor(item, 901)], '最多还能退 ¥9.00'],
      [[lineFor(item, 900), lineFor(item, 900)], '只能出现一次'],
      [[lineFor(item, -1)], '不能为负'],
      [[lineFor(course, 1)], '订单里没有这个商品'],
      [[], '请选择要退款的商品'],
    ]) {
      await expect(refund(order, ...lines)).rejects.toThrow(cause);
    }
    expect(await owns(course)).toBe(true);
  });

  test('in full of a held order calls off its delivery, and takes nothing back', async () => {
    const revoke = jest.fn();
    sellCoursesBy({ revoke });
    offerGroup({}, { holdsDelivery: true });
    const order = await buy([course], { offer: GROUP });
    await refund(order, lineFor(order.items[0], 5000, false));

    expect(await school.run(() => releaseOrder(order))).toMatchObject({
      state: 'refunded',
      items: [{ isRevoked: true }],
    });
    expect(await owns(course)).toBe(false);
    expect(revoke).not.toHaveBeenCalled();
  });
});

describe('a person’s orders', () => {
  test('follow a merge, and are delivered to the account that is kept', async () => {
    const order = await buyer.order([course]);
    const kept = await newBuyer(school);
    const owner = await school.owner();
    await owner.call('POST /api/admin/learners/{id}/merge', {
      params: { id: kept.userId },
      body: { absorbedId: buyer.userId },
    });

    await pay(order);
    expect((await kept.access(course)).state).toBe('active');
    await expect(buyer.order([course])).rejects.toThrow('已合并到另一个账号');
  });

  test('are exported, and outlast the account without their remarks', async () => {
    const paid = await buy([course], { remark: '请联系张三' });
    const { rows } = await school.run(() => personalData.rows[0].export(buyer.userId));
    const now = server.clock.now();
    expect(rows).toEqual([[paid.number, '会计入门', '已完成', 99, 0, '请联系张三', now, now]]);

    const unpaid = await buyer.order([course]);
    await buyer.call('DELETE /api/consumer-uc/User/OnlineSchoolUserLogout', {
      query: { userId: buyer.userId },
    });
    expect(await read(paid)).toMatchObject({ state: 'paid', remark: '' });
    expect((await read(unpaid)).state).toBe('closed');
  });
});

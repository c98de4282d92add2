const { randomUUID } = require('node:crypto');
const { PDF } = require('../../sample-files');

const DEVICE = { container: 'browser', system: 'android' };
const ADDRESS = {
  name: '测试学员',
  phone: '13900001111',
  regionCode: '330106',
  detail: '测试路 1 号',
};

/** Asks for the price, and orders at it. */
async function order(act, name, basket, fields = {}) {
  const { totalFen, agreement } = await act('Order/Quote', { basket, couponId: null });
  const choices = { expectedTotalFen: totalFen, agreementId: agreement.id };
  return act(name, { ...basket, ...choices, ...fields });
}

function orderOffer(act, name, activity, { kind = activity.kind, targetId, ...fields } = {}) {
  const basket = { productId: activity.product_id, offer: { kind, id: activity.id, targetId } };
  return order(act, name, basket, { activityId: activity.id, ...fields });
}

const payFromBalance = (act, { id, totalFen }) =>
  act('purse/pay', { ...DEVICE, orderId: id, purse: 'balance', amountFen: totalFen });

async function fillWallets({ act, userId, friend, asOwner }, { coinPack }) {
  await act('CreatePurse');
  for (const id of [userId, friend.userId]) {
    for (const purse of ['balance', 'coins']) {
      const body = { purse, kind: 'add', amountFen: 500_000, reason: '压力测试' };
      await asOwner('POST /api/admin/learners/{id}/wallet/adjustments', { params: { id }, body });
    }
  }
  const recharge = { productId: coinPack.id, expectedTotalFen: coinPack.price_fen };
  await act('Order/Cancel', await act('CreateRechargeOrder', recharge));
}

async function buyArticle({ act }, { paidArticle }) {
  await payFromBalance(act, await order(act, 'Order/Create', { productId: paidArticle.id }));
}

async function takeOffers(
  { friend: { act }, asOwner, firstRow },
  { coupon, freePack, paidCourse, paidArticle },
) {
  await act('ReceiveCoupon', { id: coupon.id });
  await act('GetCouponListByOsUserId', { items: [{ productId: paidCourse.id }] });
  await act('InsertGiftPackReceiveAsync', { id: freePack.id });
  const body = { name: randomUUID(), productId: paidArticle.id, size: 1 };
  const { id } = await asOwner('POST /api/admin/code-batches', { body });
  await act(
    'Redeem',
    await firstRow('select code from redemption_codes where batch_id = $1', [id]),
  );
}

async function buyGoods({ act, asOwner, firstRow }, { goods }) {
  await act('RecogniseAddress', { text: '测试学员 13900001111 浙江省杭州市西湖区测试路 1 号' });
  const address = await act('CreateHarvestAddress', ADDRESS);
  await act('UpdateHarvestAddress', { ...ADDRESS, id: address.id, isDefault: true });

  const addToCart = () => act('JoinShoppingCart', { productId: goods.id });
  await act('RemoveShoppingCartOption', await addToCart());
  await act('BatchDeleteShoppingCartByIds', { ids: (await addToCart()).id });
  const line = await addToCart();
  await act('ChageShoppingCartInfo', { id: line.id, quantity: 2 });
  const basket = { cartIds: [line.id] };
  const bought = await order(act, 'CreateOnShoppingCart', basket, { addressId: address.id });
  await payFromBalance(act, bought);

  const { id, version } = await firstRow('select * from parcels where order_id = $1', [bought.id]);
  const body = { carrier: 'SF', trackingNumber: `SF${Date.now()}`, version };
  await asOwner('PUT /api/admin/parcels/{id}/tracking', { params: { id }, body });
  await act('GetParcel', { id });
  await act('ConfirmReceipt', { id });
  await act('DeleteHarvestAddress', { id: address.id });
}

async function buyWithInvoice({ act, userId, asOwner, firstRow }, { singleLesson }) {
  const { id: orderId, totalFen } = await order(act, 'SubscriptionOrderAsync', {
    lessonIds: [singleLesson.id],
  });
  await act('Cashier', { ...DEVICE, id: orderId });
  const { number } = await act('sandbox/start', { ...DEVICE, orderId, key: randomUUID() });
  await act('sandbox/trade', { orderId });
  const notification = await act('sandbox/confirm', { number });
  const { school_id: tenantId } = singleLesson;
  await asOwner('POST /api/payments/{tenantId}/sandbox/notify', {
    params: { tenantId },
    body: notification,
  });
  await act('Payment/Result', { id: orderId });
  await act('OrderInfo', { id: orderId });

  await act('AfterSaleTerms', { orderId });
  const item = await firstRow('select id from order_items where order_id = $1', [orderId]);
  const request = await act('CreateAfterSale', { orderId, itemIds: [item.id], reason: 'mistake' });
  for (const name of ['AfterSaleNodes', 'AfterSaleActors', 'WithdrawAfterSale'])
    await act(name, request);

  await act('InvoiceTerms', { orderId });
  const heading = { kind: 'person', title: '测试学员', email: 'learner@example.com' };
  const { id } = await act('CreateInvoice', { orderId, ...heading });
  const query = { name: 'invoice.pdf', visibility: 'private' };
  const file = await asOwner('POST /api/admin/files/upload', { query, body: PDF });
  const body = {
    invoiceNumber: String(Date.now()).padEnd(20, '0'),
    amountFen: totalFen,
    fileId: file.id,
  };
  await asOwner('POST /api/admin/invoices/{id}/issue', { params: { id }, body });
  await act('OpenInvoice', { id });
  const title = await firstRow('select id from invoice_titles where user_id = $1', [userId]);
  await act('ForgetInvoiceTitle', title);
}

async function payByTransfer({ act, userId, asOwner }, { paidCourse, agreement }) {
  const items = [{ productId: paidCourse.id, quantity: 1 }];
  const body = { userId, items, expectedTotalFen: paidCourse.price_fen };
  const { id: orderId } = await asOwner('POST /api/admin/orders', { body });
  await act('ConfirmAgreement', { id: orderId, agreementId: agreement.id });
  await act('transfer/start', { ...DEVICE, orderId, key: randomUUID() });
  await act('transfer/guide', { orderId });
  await act('transfer/claim', { orderId, payerName: '测试学员' });
}

async function joinActivities({ act, friend, firstRow }, { group, quota, deposit }) {
  const opened = await orderOffer(act, 'create_group_member', group);
  await payFromBalance(act, opened);
  const { group_id: groupId } = await firstRow(
    'select group_id from buying_group_orders where order_id = $1',
    [opened.id],
  );
  await orderOffer(friend.act, 'join_group_member', group, { groupId, targetId: groupId });
  await orderOffer(friend.act, 'preempt', quota);

  const held = await orderOffer(friend.act, 'create_reservation', deposit);
  await payFromBalance(friend.act, held);
  await friend.act('deposit_info', { orderId: held.id });
  const remainder = { kind: 'remainder', targetId: held.id, depositOrderId: held.id };
  await orderOffer(friend.act, 'create_remainder_order', deposit, remainder);
}

async function joinFlashSale({ friend: { act }, firstRow }, { flash }) {
  const startIn = (interval) =>
    firstRow('update activities set starts_at = now() + $2 where id = $1', [flash.id, interval]);
  await startIn('1 hour');
  await act('InsertSeckillReservation', { activityId: flash.id });
  await act('CancelSeckillReservation', { activityId: flash.id });
  await startIn('-1 hour');
  await orderOffer(act, 'create_seckill_order', flash);
}

async function withdraw({ act, phone, smsCode }) {
  const payee = { payeeAccount: phone, payeeName: '测试学员' };
  await act('UpdateAlipayAccount', { ...payee, code: await smsCode(phone, 'payout-account') });
  await act('QuoteWithdrawal', { amountFen: 10_000 });
  const amount = { amountFen: 10_000, expectedFeeFen: 60, key: randomUUID() };
  await act('BalanceWithdrawal', { ...amount, code: await smsCode(phone, 'withdrawal') });
}

module.exports = [
  fillWallets,
  buyArticle,
  takeOffers,
  buyGoods,
  buyWithInvoice,
  payByTransfer,
  joinActivities,
  joinFlashSale,
  withdraw,
];

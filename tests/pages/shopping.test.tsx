import GoodsPage from '@app/pages-extra/goods/index';
import InvoicesPage from '@app/pages-extra/invoices/index';
import RequestInvoicePage from '@app/pages-extra/invoices/request';
import MembershipPage from '@app/pages-extra/membership/index';
import OrderPage from '@app/pages-extra/order/index';
import RedeemPage from '@app/pages-extra/redeem/index';
import SandboxPage from '@app/pages-extra/sandbox-cashier/index';
import GiftPackPage from '@app/pages-giftPack/gift-pack/gift-pack';
import AfterSalesPage from '@app/pages-my/approval-process/after-sales';
import ProgressPage from '@app/pages-my/approval-process/index';
import ParcelPage from '@app/pages-my/mailing-management/details';
import PayoutAccountPage from '@app/pages-my/my-wallet/change-Alipay';
import WithdrawPage from '@app/pages-my/my-wallet/wallet-withdraw';
import EditAddressPage from '@app/pages-my/setting-center/address-management/add-address';
import AddressesPage from '@app/pages-my/setting-center/receiving-address';
import CartPage from '@app/pages-my/shoppingCart/shoppingCart';
import OutcomePage from '@app/pages-my/state-page/index';
import CouponPage from '@app/pages-pay/coupon-details/coupon-details';
import SalesOrderPage from '@app/pages/order-from-salesman/index';
import {
  call,
  DEMO,
  mountPage,
  newLearner,
  sharedLogin,
  sharedServer,
  tourStopOf,
  waitFor,
} from '@tests/support/pages';
import { orderProduct } from '@tests/support/product/ordering';

const ADDRESSES = '/api/consumer-uc/HarvestAddressApp';
const HOME = { name: '张三', phone: '13700009999', regionCode: '330106', detail: '文一路 1 号' };

const idOf = (Page) => new URLSearchParams(tourStopOf(Page).query).get('id');
const asOwner = async (name, parts = {}) =>
  call(sharedServer, name, { token: (await sharedLogin(DEMO.owner)).token, ...parts });

async function newShopper() {
  const account = await newLearner(sharedServer);
  const send = (name, parts = {}) => call(sharedServer, name, { token: account.token, ...parts });
  async function orderBook(choices = {}) {
    const address = await send(`POST ${ADDRESSES}/CreateHarvestAddress`, {
      body: HOME,
    });
    return orderProduct(sharedServer, account, idOf(GoodsPage), {
      addressId: address.id,
      ...choices,
    });
  }
  async function buyBook() {
    const order = await orderBook();
    const body = { orderId: order.id, key: order.id, container: 'browser', system: 'android' };
    await send('POST /api/Fund/Payment/sandbox/start', { body });
    const sandbox = await mountPage(SandboxPage, { query: { id: order.id }, account });
    await sandbox.tap('模拟支付成功');
    await nextPageOf(sandbox);
    return order;
  }
  return {
    ...account,
    send,
    orderBook,
    buyBook,
    open: (Page, query = {}) => mountPage(Page, { query, account }),
  };
}

/** The query of the page that this one has led to. */
async function nextPageOf(page) {
  await waitFor(() => expect(page.navigations).not.toEqual([]));
  return page.navigations.at(-1).url?.split('?')[1];
}

test('goods go into the cart by number, and come out again', async () => {
  const { open } = await newShopper();
  const goods = await open(GoodsPage, tourStopOf(GoodsPage).query);
  await goods.tap('增加数量');
  await goods.tap('加入购物车');
  await goods.waitFor('已加入购物车');

  const cart = await open(CartPage);
  await cart.waitFor('¥78');
  await cart.tap('删除所选');
  await cart.tap('删除');
  await cart.waitFor('购物车还是空的');
});

test('a pasted address is saved, and can be deleted', async () => {
  const { open } = await newShopper();
  const form = await open(EditAddressPage);
  await form.input('粘贴地址', '李四 13912345678 广东省深圳市南山区科技路8号');
  await form.tap('识别');
  await form.waitFor('广东省 深圳市 南山区');
  await form.tap('保存');
  await nextPageOf(form);

  const list = await open(AddressesPage);
  await list.waitFor('科技路8号');
  await list.tap('删除');
  await list.waitFor('删除这个地址？');
  await list.tap('删除');
  await list.waitFor('还没有收货地址');
});

test('an unpaid order is cancelled from its page', async () => {
  const { open, orderBook } = await newShopper();
  const page = await open(OrderPage, { id: (await orderBook()).id });
  await page.tap('取消订单');
  await page.tap('确定取消');
  await page.waitFor('你取消了这个订单');
});

test('a membership that a salesperson gave for nothing starts once its buyer accepts the order', async () => {
  const { open, userId } = await newShopper();
  const items = [{ productId: idOf(MembershipPage), quantity: 1 }];
  const body = { userId, items, discountFen: 9900, expectedTotalFen: 0 };
  const page = await open(SalesOrderPage, {
    id: (await asOwner('POST /api/admin/orders', { body })).id,
  });
  await page.tap('确认订单');
  await page.tap('同意');
  await nextPageOf(page);
  await (await open(MembershipPage, tourStopOf(MembershipPage).query)).waitFor('你已是会员');
});

test('a coupon and a gift pack are received', async () => {
  const { open } = await newShopper();
  const coupon = await open(CouponPage, tourStopOf(CouponPage).query);
  await coupon.tap('立即领取');
  await coupon.waitFor('已领取，下单时可以使用');
  const pack = await open(GiftPackPage, tourStopOf(GiftPackPage).query);
  await pack.tap('免费领取');
  await pack.waitFor('已领到，去学习');
});

test('a code from a link waits for a tap, and a wrong one says so', async () => {
  const batch = await asOwner('POST /api/admin/code-batches', {
    body: { name: '学习卡', productId: idOf(MembershipPage), size: 1 },
  });
  const [{ code }] = (await asOwner(`GET /api/admin/code-batches/${batch.id}/codes`)).items;
  const page = await (await newShopper()).open(RedeemPage, { code: code.slice(1) });
  await page.tap('立即兑换');
  await page.waitFor('你输入了');
  await page.input('兑换码', code);
  await page.tap('立即兑换');
  await page.waitFor(`尾号 ${code.slice(-4)}`);
});

test('a bought book is invoiced, received, and asked about, and the request withdrawn', async () => {
  const { open, buyBook } = await newShopper();
  const { id, number } = await buyBook();
  const invoice = await open(RequestInvoicePage, { id });
  await invoice.input('发票抬头', '张三');
  await invoice.input('邮箱', 'zhang@example.com');
  await invoice.tap('提交申请');
  await nextPageOf(invoice);
  await (await open(InvoicesPage)).waitFor('待开票');

  const [parcel] = (await asOwner('GET /api/admin/parcels', { query: { keyword: number } })).items;
  const tracking = { carrier: 'YTO', trackingNumber: number, version: parcel.version };
  await asOwner(`PUT /api/admin/parcels/${parcel.id}/tracking`, { body: tracking });
  const parcelPage = await open(ParcelPage, { id: parcel.id });
  await parcelPage.tap('确认收货');
  await parcelPage.tap('已收到');
  await parcelPage.waitFor('收货时间');

  const form = await open(AfterSalesPage, { id });
  await form.tap('提交申请');
  await form.waitFor('请选择退款原因');
  await form.tap('商品破损或错发');
  await form.tap('提交申请');
  const query = await nextPageOf(form);
  await (await open(OutcomePage, query)).waitFor('审批中');
  const progress = await open(ProgressPage, query);
  await progress.tap('撤回申请');
  await progress.tap('撤回');
  await progress.waitFor('在期限内还可以重新申请');
});

test('a payout account and a withdrawal are each confirmed by SMS', async () => {
  // Two people, since a phone gets one code a minute.
  const account = await mountPage(PayoutAccountPage, { account: DEMO.company });
  await account.input('支付宝账号', 'zhang@example.com');
  await account.input('真实姓名', '张三');
  await account.tap('获取验证码');
  await account.tap('填入');
  await account.tap('保存');
  await account.waitFor('收款账号已保存');

  const open = (Page, query?) => mountPage(Page, { query, account: DEMO.learner });
  const withdrawal = await open(WithdrawPage);
  await withdrawal.input('提现金额（元）', '100');
  await withdrawal.tap('下一步');
  await withdrawal.waitFor('¥99.40');
  await withdrawal.tap('获取验证码');
  await withdrawal.tap('填入');
  await withdrawal.tap('确认提现');
  await (await open(OutcomePage, await nextPageOf(withdrawal))).waitFor('申请已提交');
});

test('a line of the cart is changed and deleted by itself', async () => {
  const { open } = await newShopper();
  const goods = await open(GoodsPage, tourStopOf(GoodsPage).query);
  await goods.tap('加入购物车');
  await goods.waitFor('已加入购物车');

  const cart = await open(CartPage);
  await cart.tap('增加数量');
  await cart.waitFor('¥78');
  cart.fireEvent.click(cart.getByLabelText(/^删除./));
  await cart.waitFor('从购物车删除？');
  await cart.tap('删除');
  await cart.waitFor('购物车还是空的');
});

test('an address is edited, and made the default', async () => {
  const { open, send } = await newShopper();
  const add = (name) => send(`POST ${ADDRESSES}/CreateHarvestAddress`, { body: { ...HOME, name } });
  await add('张三');
  const { id } = await add('李四');
  const form = await open(EditAddressPage, { id });
  await form.input('详细地址', '文二路 2 号');
  await form.tap('保存');
  await nextPageOf(form);

  await (await open(AddressesPage)).tap('设为默认');
  await waitFor(async () =>
    expect(await send(`GET ${ADDRESSES}/GetHarvestAddressInfo`, { query: { id } })).toMatchObject({
      name: '李四',
      detail: '文二路 2 号',
      isDefault: true,
    }),
  );
});

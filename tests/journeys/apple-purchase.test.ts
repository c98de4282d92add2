import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchChromium, openPhone } from '@tests/support/browser';
import { installShell } from '@tests/support/browser/app-shell';
import { eventually } from '@tests/support/playback';
import { call, logIn, newLearner } from '@tests/support/product';
import { startOwnSchool } from '@tests/support/product/own-school';
import { APPLE_APP, signTransaction } from '@tests/support/stand-ins/app-store';

const OWNER = { phone: '13900000000', password: 'owner-password-1' };
const PACK = { title: '单科包', priceFen: 6000, bonusFen: 1000, appleProductId: 'coins.60' };
const PURSE = '/api/consumer-uc/PurseApp';
const rootFile = path.join(os.tmpdir(), `wangxiao-apple-root-${randomUUID()}.cer`);

let school, browser, pack;

beforeAll(async () => {
  fs.writeFileSync(rootFile, APPLE_APP.roots[0]);
  browser = await launchChromium();
  school = await startOwnSchool({
    ADMIN_PASSWORD: OWNER.password,
    APPLE_ROOT_CERTIFICATES: rootFile,
    APPLE_REVOCATION_CHECKS: 'off',
  });
  const { token } = await logIn(school.site, OWNER.phone, OWNER.password);
  const asOwner = (name, body?) => call(school.site, name, { token, body });
  const values = { bundleId: APPLE_APP.bundleId, appAppleId: String(APPLE_APP.appAppleId) };
  await asOwner('PUT /api/admin/providers/apple', { values, version: null });
  const settings = await asOwner('GET /api/admin/school');
  await asOwner('PUT /api/admin/school', { ...settings, showsPricesInCoins: true });
  pack = await asOwner('POST /api/admin/coin-packs', PACK);
  await asOwner(`POST /api/admin/wares/${pack.id}/publish`, {});
}, 180_000);

afterAll(async () => {
  await Promise.all([school.close(), browser.close()]);
  fs.rmSync(rootFile);
});

/** An iPhone at the cashier, whose App Store keeps each purchase until it is finished. */
async function openCashier() {
  const account = await newLearner(school.site, school.sms.lastCodeFor);
  const send = (name, body?) => call(school.site, name, { token: account.token, body });
  const unfinished = new Map();
  const phone = await openPhone(browser, school.site, { account });
  await installShell(phone.context, 'ios', {
    'pay.apple'(wanted) {
      const transactionId = randomUUID();
      const signedTransaction = signTransaction({ ...wanted, transactionId, price: 60_000 });
      unfinished.set(transactionId, { transactionId, signedTransaction });
      return { result: unfinished.get(transactionId) };
    },
    'pay.appleUnfinished': () => ({ result: { purchases: [...unfinished.values()] } }),
    'pay.appleFinish': ({ transactionId }) => ({ result: unfinished.delete(transactionId) }),
  });
  const order = { productId: pack.id, expectedTotalFen: PACK.priceFen };
  const { id } = await send(`POST ${PURSE}/CreateRechargeOrder`, order);
  await phone.open('/pages-pay/order-push/order-push', { id });
  const coinsFen = async () => (await send(`POST ${PURSE}/CreatePurse`, {})).coinsFen;
  return { phone, unfinished, coinsFen };
}

test('coins bought from Apple arrive, and the purchase is then finished', async () => {
  const { phone, unfinished, coinsFen } = await openCashier();
  await phone.tap('支付 ¥60');
  await phone.waitFor('成功');
  expect([await coinsFen(), unfinished.size, phone.errors]).toEqual([7000, 0, []]);
  await phone.close();
});

test('a purchase that could not be handed in is kept, and credited when the wallet opens', async () => {
  const { phone, unfinished, coinsFen } = await openCashier();
  await phone.page.route('**/IosRechargeOrderHandle', (route) => route.abort());
  await Promise.all([phone.page.waitForEvent('requestfailed'), phone.tap('支付 ¥60')]);
  expect([await coinsFen(), unfinished.size]).toEqual([0, 1]);

  await phone.page.unrouteAll();
  await phone.open('/pages-my/my-wallet/my-wallet');
  await eventually(async () => expect([await coinsFen(), unfinished.size]).toEqual([7000, 0]));
  await phone.waitFor('70');
  await phone.close();
});

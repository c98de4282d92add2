import { call, type Login, type Site } from './client';

/** Orders one product at its quoted price, with no coupon, and leaves the order unpaid. */
export async function orderProduct(site: Site, { token }: Login, productId: string, choices = {}) {
  const quote = await call(site, 'POST /api/consumer-oc/Order/Quote', {
    token,
    body: { basket: { productId }, couponId: null },
  });
  const terms = { expectedTotalFen: quote.totalFen, agreementId: quote.agreement.id };
  return call(site, 'POST /api/consumer-oc/Order/Create', {
    token,
    body: { productId, ...terms, ...choices },
  });
}

/** Pays an order of the demo school as its sandbox cashier does. */
export async function payInSandbox(site: Site, { token }: Login, { id: orderId }: { id: string }) {
  const payment = '/api/Fund/Payment/sandbox';
  const attempt = { orderId, key: orderId, container: 'browser', system: 'android' };
  await call(site, `POST ${payment}/start`, { token, body: attempt });
  const { number } = await call(site, `GET ${payment}/trade`, { token, query: { orderId } });
  const body = await call(site, `POST ${payment}/confirm`, { token, body: { number } });
  const { id: tenantId } = await call(site, 'GET /api/consumer-uc/User/TenantInfo', { token });
  await call(site, `POST /api/payments/${tenantId}/sandbox/notify`, { body });
}

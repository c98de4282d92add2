import { revokeEntitlements } from '@server/modules/entitlements';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { putOnSale } from '@tests/support/api/ordering';
import { setUpStore } from '@tests/support/api/store';

const server = setUpServer();
const store = setUpStore(server);

const course = () => putOnSale(store.school, 9900);
const recordOf = async ({ id }) =>
  (await store.owner.call('GET /api/admin/memberships')).items.find((one) => one.id === id);

function addMembership(covered) {
  const productIds = covered.map(({ id }) => id);
  return store.owner.publish('memberships', {
    title: '月卡',
    priceFen: 3000,
    validDays: 30,
    productIds,
  });
}

async function daysLeft(shopper, product) {
  const { state, expiresAt } = await shopper.access(product);
  return state === 'active' ? (Date.parse(expiresAt) - server.clock.now()) / DAY_MS : 0;
}

async function changeCover(membership, covered) {
  const body = { ...(await recordOf(membership)), productIds: covered.map(({ id }) => id) };
  await store.owner.call('PUT /api/admin/memberships/{id}', { params: membership, body });
  await server.drainJobs();
}

async function settleRefunds() {
  await server.sweep('payments.send-refunds');
  await server.drainJobs();
}

test('a member has what it covers for its days, and a renewal adds to them', async () => {
  const [law, outside, member] = [await course(), await course(), await store.shopper()];
  const membership = await addMembership([law]);
  await member.buy(membership);
  expect([await daysLeft(member, law), await daysLeft(member, outside)]).toEqual([30, 0]);
  expect(
    (await member.call('GET /api/consumer-pc/Membership/GetDetail', { query: membership }))
      .products,
  ).toMatchObject([{ id: law.id, isOwned: true }]);

  server.clock.advance(10 * DAY_MS);
  await member.buy(membership);
  expect(await daysLeft(member, law)).toBe(50);
  expect((await recordOf(membership)).memberCount).toBe(1);
  server.clock.advance(50 * DAY_MS);
  expect(await member.has(law)).toBe(false);
  await member.buy(membership);
  expect(await daysLeft(member, law)).toBe(30);
});

test('a refund takes back its own days at once, and nothing that was bought apart', async () => {
  const [law, tax, member] = [await course(), await course(), await store.shopper()];
  const membership = await addMembership([law, tax]);
  await member.buy(tax);
  const [first, second] = [await member.buy(membership), await member.buy(membership)];
  await store.owner.refund(first);
  expect(await daysLeft(member, law)).toBe(30);
  await store.owner.refund(second);
  expect([await member.has(law), await member.has(tax)]).toEqual([false, true]);
  await settleRefunds();

  await member.buy(membership);
  expect(await daysLeft(member, law)).toBe(30);
});

test('members gain what is added, and keep what is removed only for the days already bought', async () => {
  const [law, tax, member] = [await course(), await course(), await store.shopper()];
  const membership = await addMembership([law]);
  const first = await member.buy(membership);
  await changeCover(membership, [tax]);
  const second = await member.buy(membership);
  expect([await daysLeft(member, law), await daysLeft(member, tax)]).toEqual([30, 60]);

  for (const order of [second, first]) await store.owner.refund(order);
  expect([await member.has(law), await member.has(tax)]).toEqual([false, false]);
});

test('staff grant, extend and revoke it like a course, and what it covers follows', async () => {
  const { owner } = store;
  const [law, member] = [await course(), await store.shopper()];
  const { id: productId } = await addMembership([law]);
  await owner.call('POST /api/admin/entitlements/grant', {
    body: { userId: member.userId, productId },
  });
  expect(await daysLeft(member, law)).toBe(30);

  const ids = (await owner.call('GET /api/admin/entitlements', { query: { productId } })).items.map(
    ({ id }) => id,
  );
  await owner.call('POST /api/admin/entitlements/extend', {
    body: { ids, extension: { by: 'days', days: 10 } },
  });
  expect(Math.floor(await daysLeft(member, law))).toBe(40);
  await owner.call('POST /api/admin/entitlements/revoke', { body: { ids } });
  expect(await member.has(law)).toBe(false);
});

test('it covers only published courses and papers, and stays visible to members once taken down', async () => {
  const draft = await putOnSale(store.school, 100, { state: 'draft' });
  await expect(addMembership([draft])).rejects.toThrow('还没有发布');
  await expect(addMembership([await store.owner.addBook()])).rejects.toThrow('只能放课程和试卷');

  const [membership, member] = [await addMembership([await course()]), await store.shopper()];
  await member.buy(membership);
  await store.owner.call('POST /api/admin/wares/{id}/take-down', { params: membership });
  const isListedFor = async (viewer) =>
    (await viewer.call('GET /api/consumer-pc/Membership/GetPageList')).items.some(
      ({ id }) => id === membership.id,
    );
  expect([await isListedFor(member), await isListedFor(store.school.guest)]).toEqual([true, false]);
  expect((await member.tryToOrder(membership)).status).toBe(410);
});

test('adding a course leaves alone the one that staff took from a member', async () => {
  const [law, tax, member] = [await course(), await course(), await store.shopper()];
  const membership = await addMembership([law]);
  await member.buy(membership);
  await store.school.run(() => revokeEntitlements({ userId: member.userId, productId: law.id }));
  await changeCover(membership, [law, tax]);
  expect([await member.has(law), await member.has(tax)]).toEqual([false, true]);
});

test('a merge keeps a course that was promised, though it is no longer covered', async () => {
  const [law, member, kept] = [await course(), await store.shopper(), await store.shopper()];
  const membership = await addMembership([law]);
  await member.buy(membership);
  const later = await course();
  await changeCover(membership, [law, later]);
  await changeCover(membership, [law]);
  await store.owner.call('POST /api/admin/learners/{id}/merge', {
    params: { id: kept.userId },
    body: { absorbedId: member.userId },
  });
  expect([await daysLeft(kept, law), await daysLeft(kept, later)]).toEqual([30, 30]);
});

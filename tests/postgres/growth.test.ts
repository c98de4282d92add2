import { checkLedger, readPurse } from '@server/modules/ledger';
import { refundOrder } from '@server/modules/payments';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { setUpCandidates } from '@tests/support/api/candidates';
import { campaignsOf, COINS, drawIn, newImage, refer, sureSlot } from '@tests/support/api/growth';
import { balanceOf } from '@tests/support/api/ledger';
import { titlesOf } from '@tests/support/api/notices';
import { setUpShops } from '@tests/support/api/payments';

const server = setUpServer();
const openShop = setUpShops(server);

async function newPeople(school, count) {
  const people = [];
  while (people.length < count) people.push(await school.learner());
  return people;
}

async function drawAtOnce({ stock, freeChances }) {
  const school = await server.createSchool();
  const { add } = await campaignsOf(server, school);
  const lottery = await add('lotteries', { freeChances, slots: [sureSlot(COINS, stock)] });
  const people = await newPeople(school, 8);
  const answers = await Promise.all(
    people.map((person) => Promise.all(Array.from({ length: 6 }, () => drawIn(lottery, person)))),
  );
  return { people, lottery, answers };
}

test('draws made at once never exceed the stock', async () => {
  const { lottery, answers } = await drawAtOnce({ stock: 5, freeChances: 6 });
  expect(answers.flat().filter(({ data }) => data?.prizeId)).toHaveLength(5);
  expect(await lottery.row()).toMatchObject({ winCount: 5 });
});

test('draws made at once never exceed a person’s chances, and a prize is claimed once', async () => {
  const { people, answers } = await drawAtOnce({ stock: 100, freeChances: 2 });
  for (const own of answers) {
    expect(own.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409, 409]);
  }
  const body = { id: answers[0].find(({ status }) => status === 200).data.prizeId };
  const claim = () => people[0].call('POST /api/consumer-oc/LuckDraw/ClaimPrize', { body });
  await Promise.all([claim(), claim(), claim()]);
  const { items } = await people[0].call('GET /api/consumer-oc/LuckDraw/GetLuckDrawRecord');
  expect(items.filter(({ claimedAt }) => claimedAt)).toHaveLength(1);
});

test('a group code is shown to no more people than it holds', async () => {
  const school = await server.createSchool();
  const { add } = await campaignsOf(server, school);
  const imageId = await newImage(school);
  const { id } = await add('group-codes', { codes: [{ imageId, limit: 3 }] });
  const shown = await Promise.all(
    (await newPeople(school, 8)).map((person) =>
      person.call('GET /api/consumer-oc/WechatGroupCode/GetUrlByQrCode', { query: { id } }),
    ),
  );
  expect(shown.filter((code) => code.imageId === imageId)).toHaveLength(3);
});

test('friends who help at once unlock a material once, and only as many count as were needed', async () => {
  const { school, person, addMaterial } = await setUpCandidates(server);
  const material = await addMaterial({ unlocking: 'assist', helpersNeeded: 3 });
  const body = await person.call('POST /api/consumer-uc/Assist/Start', {
    body: { materialId: material.id },
  });
  const friends = await newPeople(school, 6);
  await Promise.all(
    [...friends, ...friends].map((friend) =>
      friend.attempt('POST /api/consumer-uc/Assist/Help', { body }),
    ),
  );
  const assist = await person.call('GET /api/consumer-uc/Assist/Get', { query: body });
  expect([assist.helpers.length, assist.lacking]).toEqual([3, 0]);
  expect(await titlesOf(person)).toEqual(['资料已解锁']);
});

test('commission that is settled twice and refunded at once is paid once, less the refund', async () => {
  const shop = await openShop();
  const { school } = shop;
  const [owner, seller] = [await school.owner(), await school.learner()];
  const programme = await owner.call('GET /api/admin/promoter-programme');
  await owner.call('PUT /api/admin/promoter-programme', {
    body: { ...programme, isOn: true, needsReview: false, percent: 10 },
  });
  await seller.call('POST /api/consumer-uc/PromotersApp/DirectBecomePromoters');
  await refer(server, await school.logIn('13700000001'), seller);
  const order = await shop.order();
  await shop.pay(order);
  await server.drainJobs();

  server.clock.advance(7 * DAY_MS);
  const items = [{ itemId: order.items[0].id, amountFen: 2500, revokes: false }];
  await school.run(() => refundOrder(order.id, { key: order.id, items, reason: '测试' }));
  const settle = () => server.sweep('promoters.settle');
  await Promise.all([settle(), server.drainJobs(), settle()]);
  expect(await school.run(() => readPurse(balanceOf(seller)))).toBe(750);
  expect(await school.run(checkLedger)).toEqual([]);
});

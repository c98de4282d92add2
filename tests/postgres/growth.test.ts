import { setUpServer } from '@tests/support/api';
import { campaignsOf, COINS, drawIn, sureSlot } from '@tests/support/api/growth';

const server = setUpServer();

async function drawAtOnce({ stock, freeChances }) {
  const school = await server.createSchool();
  const { add } = await campaignsOf(server, school);
  const lottery = await add('lotteries', { freeChances, slots: [sureSlot(COINS, stock)] });
  const people = [];
  for (let count = 0; count < 8; count++) people.push(await school.learner());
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

import { setUpServer } from '@tests/support/api';
import { CAMPUS, setUpCampus, withPerson } from '@tests/support/api/community';
import { coinsOf, gift, move } from '@tests/support/api/ledger';

const server = setUpServer();

const atOnce = (work) => Promise.all(Array.from({ length: 6 }, (_, index) => work(index)));

test('messages sent at once, each twice, are numbered without gap or repeat', async () => {
  const { ann, bo } = await setUpCampus(server);
  for (const [one, other] of [
    [ann, bo],
    [bo, ann],
  ])
    await one.act('FocusOnAlumni', { id: other.userId });
  const send = (index) => {
    const [from, to] = index % 2 ? [ann, bo] : [bo, ann];
    return from.say(withPerson(to), `第 ${index} 条`, { requestKey: `message-${index}` });
  };
  const answers = (await Promise.all([atOnce(send), atOnce(send)])).flat();
  expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(200));
  expect((await ann.history(withPerson(bo))).items.map(({ sequence }) => sequence)).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
});

test('likes and tips at once count once and overdraw nobody', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const { id } = await ann.post('笔记');
  await move(school, gift(coinsOf(bo), 200));
  await atOnce(() => bo.act('CampusDynamicLike', { id, isOn: true }));
  await atOnce(() => bo.attempt(`POST ${CAMPUS}/ShareOrCoin`, { body: { id, coins: 1 } }));
  expect(await bo.get('GetCampusDynamicDetailInfo', { id })).toMatchObject({
    likeCount: 1,
    tippedCoins: 2,
  });
});

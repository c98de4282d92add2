import { wechatMini } from '@server/modules/platforms';
import { setUpServerWithPlatforms } from '@tests/support/api/platforms';

const RACERS = 12;

// The cache keeps nothing in memory, so racers on their own connections stand for instances.
const platforms = setUpServerWithPlatforms();
let school;

beforeEach(async () => void (school = await platforms.createSchool()));

const useToken = () =>
  school.inSteps(() => wechatMini.checkText({ openId: 'open-1', scene: 'comment', text: '你好' }));
const race = () => Promise.all(Array.from({ length: RACERS }, useToken));

test('requests that all need the first token fetch it once', async () => {
  expect(await race()).toEqual(Array(RACERS).fill('pass'));
  expect(platforms.wechat.countRequests('stable_token')).toBe(1);
});

test('requests that all find the token refused refetch it once', async () => {
  await useToken();
  platforms.wechat.expireTokens();
  expect(await race()).toEqual(Array(RACERS).fill('pass'));
  expect(platforms.wechat.countRequests('stable_token')).toBe(2);
});

test('when the fetch fails, one of those who waited fetches for the rest', async () => {
  platforms.wechat.refuseNext(45011, 'stable_token');
  const outcomes = await Promise.allSettled(Array.from({ length: RACERS }, useToken));
  expect(outcomes.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  expect(platforms.wechat.countRequests('stable_token')).toBe(2);
});

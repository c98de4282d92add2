import { keepOpen } from '@app/features/hub/reconnect';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const unreachable = () => jest.fn(() => Promise.reject(new Error('unreachable')));

test.each([
  ['closed', () => jest.fn(async () => undefined), 1000],
  ['failed', unreachable, 3000],
])('a link that %s is opened again after its delay', async (_name, createLink, delayMs) => {
  const runLink = createLink();
  keepOpen(runLink);
  await jest.advanceTimersByTimeAsync(delayMs - 1);
  expect(runLink).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(runLink).toHaveBeenCalledTimes(2);
});

test('ten retries in a row are the last, until the app is woken', async () => {
  const runLink = unreachable();
  const link = keepOpen(runLink);
  await jest.runAllTimersAsync();
  expect(runLink).toHaveBeenCalledTimes(11);
  link.wake();
  await jest.runAllTimersAsync();
  expect(runLink).toHaveBeenCalledTimes(22);
});

test('a link that opens restores all ten retries', async () => {
  const runLink = unreachable().mockRejectedValueOnce(new Error('once')).mockResolvedValueOnce();
  keepOpen(runLink);
  await jest.runAllTimersAsync();
  expect(runLink).toHaveBeenCalledTimes(2 + 11);
});

test('waking opens no second link, and a stopped one stays closed', async () => {
  const runLink = jest.fn(async () => undefined);
  const link = keepOpen(runLink);
  link.wake();
  link.stop();
  await jest.runAllTimersAsync();
  link.wake();
  expect(runLink).toHaveBeenCalledTimes(1);
});

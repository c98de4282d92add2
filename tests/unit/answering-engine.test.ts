import fc from 'fast-check';
import { isAnswered } from '@app/features/answering/engine/answers';
import { ServerClock } from '@app/features/answering/engine/server-clock';
import { judge } from '@app/features/answering/engine/verdict';
import { describeRefusals } from '@app/features/answering/refusal-text';
import { ApiError, networkError } from '@app/lib/api-error';
import { scoreResponse } from '@server/modules/attempts/scoring';
import { memoryShelf, openOn } from '@tests/support/answering';

const MINUTE_MS = 60_000;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Takes whatever it is sent. Each sheet has 200 questions with this stem. */
function acceptingServer(stem = '题干') {
  const standing = () => ({ state: 'open', epoch: 1, serverTime: new Date().toISOString() });
  const items = Array.from({ length: 200 }, (_, position) => ({
    question: { stem },
    answer: { position, epoch: 0, sequence: 0, response: null, spentMs: 0 },
  }));
  const answering = (answer) => async (input) => {
    server.calls += 1;
    if (server.failure) throw server.failure;
    return answer(input);
  };
  const server = {
    calls: 0,
    failure: undefined,
    received: [],
    resume: answering((id) => ({ ...standing(), id, position: 0, items })),
    sync: answering(({ answers }) => {
      server.received.push(answers);
      return { ...standing(), refused: [] };
    }),
  };
  return server;
}

const offline = () => Object.assign(acceptingServer(), { failure: networkError() });

describe('storage', () => {
  test('holds a sheet of more than 1 MB, and a tap writes only its answer', async () => {
    const shelf = memoryShelf();
    const stem = '𠮷题'.repeat(1500);
    const app = await openOn(shelf, acceptingServer(stem), 'long');
    expect(shelf.used()).toBeGreaterThan(2_000_000);
    shelf.writes.length = 0;
    app.choose(7, 'B');
    expect(shelf.writes).toHaveLength(1);
    expect(shelf.writes[0]).toBeLessThan(200);

    const { sheet, answers } = (await openOn(shelf, offline(), 'long')).state();
    expect(sheet.items.every(({ question }) => question.stem === stem)).toBe(true);
    expect(answers[7].response.letters).toBe('B');
  });

  test('drops the sheets used longest ago, but never their unsent answers', async () => {
    const shelf = memoryShelf();
    const first = await openOn(shelf, acceptingServer(), 'set-0');
    first.choose(0, 'A');
    first.kill();
    for (let index = 1; index <= 8; index++) {
      jest.advanceTimersByTime(1000);
      await openOn(shelf, acceptingServer(), `set-${index}`);
    }
    expect((await openOn(shelf, offline(), 'set-0')).state().sheet).toBeUndefined();
    expect((await openOn(shelf, offline(), 'set-1')).state().sheet).toBeDefined();
    const server = acceptingServer();
    await openOn(shelf, server, 'set-0');
    expect(server.received).toMatchObject([[{ response: { letters: 'A' } }]]);
  });

  test('gives up a sheet for an answer, and says when even that does not help', async () => {
    const shelf = memoryShelf();
    const server = acceptingServer();
    const app = await openOn(shelf, server, 'set');
    server.failure = networkError();
    shelf.room = shelf.used();
    app.choose(0, 'A');
    await app.outbox.send();
    expect([app.state().saving, shelf.list('sheets:')]).toEqual(['local', []]);

    shelf.room = shelf.used();
    app.choose(1, 'B');
    expect(app.state().saving).toBe('unstored');
    server.failure = undefined;
    await app.outbox.send();
    expect([app.state().saving, server.received[0].length]).toEqual(['saved', 2]);
    expect((await openOn(memoryShelf(1000), server, 'set')).state().isCached).toBe(false);
  });

  test('shows and sends nothing of one person’s to another', async () => {
    const shelf = memoryShelf();
    const mine = await openOn(shelf, acceptingServer(), 'set');
    mine.choose(0, 'A');
    const theirs = await openOn(shelf, offline(), 'set', { userId: 'other' });
    expect([theirs.state().sheet, theirs.desk.readLatestCopy()]).toEqual([undefined, undefined]);
    expect([theirs.desk.listUnsent(), mine.desk.listUnsent()]).toEqual([[], ['set']]);
  });
});

describe('the outbox', () => {
  test('gathers quick taps, and retries ever more slowly until they arrive', async () => {
    const server = acceptingServer();
    const app = await openOn(memoryShelf(), server, 'set');
    Object.assign(server, { calls: 0, failure: new ApiError(404, '代理服务器的错误') });
    for (const letters of 'ABC') app.choose(0, letters);
    expect(app.state().saving).toBe('saving');
    const random = jest.spyOn(Math, 'random').mockReturnValue(1);
    await jest.advanceTimersByTimeAsync(MINUTE_MS);
    random.mockRestore();
    expect([app.state().saving, server.calls]).toEqual(['local', 5]);

    server.failure = undefined;
    await jest.advanceTimersByTimeAsync(MINUTE_MS);
    expect(app.state().saving).toBe('saved');
    expect(server.received).toMatchObject([[{ sequence: 3, response: { letters: 'C' } }]]);
  });

  test('gathers for as long as a crowded server asks, but hands in at once', async () => {
    const server = acceptingServer();
    const { sync } = server;
    server.sync = async (input) => ({ ...(await sync(input)), gatherMs: 30_000 });
    server.submit = sync;
    const app = await openOn(memoryShelf(), server, 'set');
    app.choose(0, 'A');
    await jest.advanceTimersByTimeAsync(10_000);
    app.choose(1, 'B');
    await jest.advanceTimersByTimeAsync(20_000);
    app.choose(2, 'C');
    expect(server.received).toHaveLength(1);
    await jest.advanceTimersByTimeAsync(1000);
    expect(server.received.map(({ length }) => length)).toEqual([1, 2]);

    app.choose(3, 'D');
    await app.outbox.handIn(1);
    expect(server.received).toHaveLength(3);
  });

  test('keeps an answer that was changed while the one before was on its way', async () => {
    const server = acceptingServer();
    const app = await openOn(memoryShelf(), server, 'set');
    app.choose(0, 'A');
    const sending = app.outbox.send();
    app.choose(0, 'B');
    await sending;
    expect(server.received.map(([{ response }]) => response.letters)).toEqual(['A', 'B']);
  });

  test('gives up only when the server says that the attempt is gone', async () => {
    const server = acceptingServer();
    const app = await openOn(memoryShelf(), server, 'set');
    app.choose(0, 'A');
    server.failure = new ApiError(404, '不存在', { reason: 'attempt-missing' });
    await app.outbox.send();
    expect([app.desk.listUnsent(), app.desk.readLatestCopy()]).toEqual([[], undefined]);
  });

  test('explains refusals by their reason', () => {
    const refusals = [4, 0].map((position) => ({ position, reason: '已经交卷' }));
    expect(describeRefusals([...refusals, { position: 2, reason: '没有这个选项' }])).toBe(
      '第 1、5 题：已经交卷。第 3 题：没有这个选项。',
    );
  });
});

describe('the server’s clock', () => {
  const START_MS = Date.parse('2027-03-01T01:00:00Z');
  const movePhoneClock = (byMs) => jest.setSystemTime(Date.now() + byMs);
  const tell = (clock, sinceStartMs, delayMs = 0) =>
    clock.follow(async () => {
      jest.advanceTimersByTime(delayMs);
      return { serverTime: new Date(START_MS + sinceStartMs).toISOString() };
    });

  async function startClock(shelf = memoryShelf()) {
    const clock = new ServerClock(shelf);
    await tell(clock, 0);
    return clock;
  }

  test.each([60, -60])('ignores a phone’s clock moved by %d minutes, and says so', async (by) => {
    const clock = await startClock();
    const onTick = jest.fn();
    clock.watch(onTick);
    movePhoneClock(by * MINUTE_MS);
    jest.advanceTimersByTime(2000);
    expect([clock.now() - START_MS, onTick.mock.calls]).toEqual([2000, [[true], [false]]]);
  });

  test('runs on in the background and across a restart, but never backwards', async () => {
    const shelf = memoryShelf();
    (await startClock(shelf)).watch(() => undefined)();
    movePhoneClock(10 * MINUTE_MS);
    const restarted = new ServerClock(shelf);
    expect(restarted.now() - START_MS).toBe(10 * MINUTE_MS);
    movePhoneClock(-60 * MINUTE_MS);
    expect(restarted.now() - START_MS).toBeGreaterThanOrEqual(10 * MINUTE_MS);
  });

  test('is put right by the next answer, and not shaken by a slow one', async () => {
    const clock = await startClock();
    movePhoneClock(60 * MINUTE_MS);
    await tell(clock, MINUTE_MS);
    await tell(clock, MINUTE_MS, 8000);
    expect(clock.now() - START_MS).toBe(MINUTE_MS + 8000);
  });
});

test('the device’s verdict is always the server’s', () => {
  const letters = fc.subarray([...'ABCD'], { minLength: 1 }).map((list) => list.join(''));
  const text = fc.string({ unit: fc.constantFrom(...'aＡ1１ 　。.−-“"‘\''), maxLength: 3 });
  const pair = (response, key) => fc.tuple(fc.record(response), key);
  const gaps = { minLength: 1, maxLength: 2 };
  const answered = fc.oneof(
    pair({ kind: fc.constant('choice'), letters }, letters),
    pair({ kind: fc.constant('judge'), isTrue: fc.boolean() }, fc.boolean()),
    pair({ kind: fc.constant('essay'), text, photoIds: fc.constant([]) }, fc.constant('答')),
    {
      weight: 6,
      arbitrary: pair(
        { kind: fc.constant('blanks'), texts: fc.array(text, gaps) },
        fc.array(fc.array(text, { minLength: 5, maxLength: 12 }), gaps),
      ),
    },
  );
  const rules = fc.record({
    multipleCredit: fc.constantFrom('none', 'half', 'share', 'per-option', 'fixed'),
    multipleCreditMarks: fc.constantFrom(0, 0.5),
    blankCredit: fc.constantFrom('none', 'share'),
  });
  const agrees = ([response, key], scoring) => {
    const stored = isAnswered({ response }) ? response : null;
    return judge(response, key, scoring) === scoreResponse(stored, key, 2, scoring).outcome;
  };
  fc.assert(fc.property(answered, rules, agrees), { seed: 20270303, numRuns: 3000 });

  const spaced = { kind: 'blanks', texts: ['1 1/2'] };
  expect([['11/2'], ['１　 1 / 2']].map((key) => judge(spaced, [key], {}))).toEqual([
    'wrong',
    'right',
  ]);
});

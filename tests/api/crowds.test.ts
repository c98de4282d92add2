import { setTimeout as sleep } from 'node:timers/promises';
import { suggestedGatherMs } from '@server/modules/attempts/gathering';
import { countForCrowd, CROWD, readForCrowd } from '@server/runtime/crowds';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

const FRESH_MS = 20;

function headCount(school, people) {
  const counter = {
    people,
    readCount: 0,
    ask: (freshMs = FRESH_MS) => school.run(() => readForCrowd('heads', read, Number, { freshMs })),
  };
  async function read() {
    counter.readCount++;
    return counter.people;
  }
  return counter;
}

test('a few people are counted afresh each time', async () => {
  const counter = headCount(await server.createSchool(), CROWD - 2);
  expect(await counter.ask(60_000)).toBe(CROWD - 2);
  counter.people++;
  expect(await counter.ask(60_000)).toBe(CROWD - 1);
});

test('a crowd’s reading is shared, but not with another school', async () => {
  const ours = headCount(await server.createSchool(), CROWD);
  await ours.ask(60_000);
  ours.people++;
  expect([await ours.ask(60_000), ours.readCount]).toEqual([CROWD, 1]);
  expect(await headCount(await server.createSchool(), 3).ask(60_000)).toBe(3);
});

test('counts are shared once any one record has a crowd, in whatever order they are asked', async () => {
  const school = await server.createSchool();
  const counts = { busy: CROWD - 1, quiet: 1 };
  const countAll = async () => new Map(Object.entries(counts));
  async function ask(...ids) {
    const records = ids.map((id) => ({ id }));
    return ids.map(await school.run(() => countForCrowd('heads', records, countAll, 60_000)));
  }
  expect(await ask('busy', 'quiet', 'empty')).toEqual([CROWD - 1, 1, 0]);
  counts.busy++;
  expect(await ask('busy', 'quiet', 'empty')).toEqual([CROWD, 1, 0]);
  counts.quiet++;
  expect(await ask('empty', 'quiet', 'busy')).toEqual([0, 1, CROWD]);
});

test('phones gather their answers for longer as a hall fills, and stop when it has emptied', async () => {
  const school = await server.createSchool();
  const hearFrom = (people) =>
    school.run(async () =>
      Array.from({ length: people }, (_, id) => suggestedGatherMs({ id, deadlineAt: null })).at(-1),
    );
  expect(await hearFrom(CROWD - 1)).toBeUndefined();
  expect(await hearFrom(800)).toBe(10_000);
  expect(await hearFrom(5000)).toBe(30_000);
  server.clock.advance(60_000);
  expect(await hearFrom(1)).toBe(30_000);
  server.clock.advance(120_000);
  expect(await hearFrom(1)).toBeUndefined();
});

test('a stale reading serves the caller who has it renewed', async () => {
  const counter = headCount(await server.createSchool(), CROWD);
  await counter.ask();
  counter.people++;
  const seen = [];
  while (seen.at(-1) !== CROWD + 1) {
    await sleep(2 * FRESH_MS);
    seen.push(await counter.ask());
  }
  expect(seen[0]).toBe(CROWD);
});

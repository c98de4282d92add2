import fc from 'fast-check';
import { ApiError, networkError } from '@app/lib/api-error';
import { extendDeadline } from '@server/modules/attempts';
import { MINUTE_MS } from '@server/runtime/time';
import { lettersOf, memoryShelf, openOn } from '@tests/support/answering';
import { setUpServer } from '@tests/support/api';
import {
  begin,
  essay,
  RESUME,
  sheetOf,
  singleChoices,
  stockBank,
  SUBMIT,
  SYNC,
} from '@tests/support/api/attempts';

// The app's own engine against the real server, with a network in between that the test controls.

const server = setUpServer();
let school, learner, questionIds;
const running = [];

beforeAll(async () => {
  school = await server.createSchool();
  learner = await school.learner();
  ({ questionIds } = await stockBank(school, singleChoices(4)));
});
const killAll = () => running.splice(0).forEach((app) => app.kill());
afterEach(killAll);

async function call(name, input) {
  const { status, msg, data } = await learner.attempt(name, input);
  if (status !== 200) throw new ApiError(status, msg, data);
  return data;
}

/** `fault` is what happens to each sync: `lost`, `unanswered`, or `held` until the test sends it. */
function newDevice(deviceId, shelf = memoryShelf()) {
  const device = { shelf, isOnline: true, fault: undefined, held: [], open };
  const reach = (name, input) =>
    device.isOnline ? call(name, input) : Promise.reject(networkError());
  const send = (name) => async (body) => {
    const { fault } = device;
    if (!fault) return reach(name, { body });
    if (fault === 'held') device.held.push(() => call(name, { body }));
    if (fault === 'unanswered') await reach(name, { body });
    throw networkError();
  };
  const calls = {
    resume: (attemptId) => reach(RESUME, { body: { attemptId, deviceId } }),
    read: (id) => reach('GET /api/consumer-pc/TestPaper/GetAttempt', { query: { id } }),
    sync: send(SYNC),
    submit: send(SUBMIT),
  };
  async function open(attemptId, options?) {
    const app = await openOn(shelf, calls, attemptId, options);
    running.push(app);
    return app;
  }
  return device;
}

const answersOnServer = async (id) =>
  (await sheetOf(learner, id)).items.map(({ answer }) => answer);
const onServer = async (id) => lettersOf(await answersOnServer(id));
const stateOf = async (id) => (await sheetOf(learner, id)).state;

function beginExam() {
  const deadlineAt = new Date(server.clock.now().getTime() + 30 * MINUTE_MS);
  return begin(school, learner, questionIds, { timing: { deadlineAt, graceMs: 5 * MINUTE_MS } });
}

async function sitOnPhone() {
  const id = await beginExam();
  const phone = newDevice('the-phone');
  return { id, phone, app: await phone.open(id) };
}

test('whatever befalls two devices’ syncs, each question ends with its highest stamp', async () => {
  const step = fc.record({
    device: fc.nat(1),
    action: fc.constantFrom('tap', 'tap', 'tap', 'look', 'send', 'send', 'restart', 'replay'),
    position: fc.nat(3),
    letter: fc.constantFrom('A', 'B', 'C', 'D', null),
    fault: fc.constantFrom(undefined, undefined, 'lost', 'unanswered', 'held', 'held'),
    pick: fc.nat(),
  });

  async function play(steps) {
    const id = await beginExam();
    const devices = [newDevice('the-phone'), newDevice('the-laptop')];
    const apps = [await devices[0].open(id), await devices[1].open(id)];
    /** Within an epoch the last tap wins. The model knows nothing of sequence numbers. */
    const winners = questionIds.map(() => ({ epoch: 0, letter: null }));

    for (const { device: which, action, position, letter, fault, pick } of steps) {
      const [device, app] = [devices[which], apps[which]];
      const { epoch, phase } = app.state();
      device.fault = fault;
      if (action === 'tap') {
        app.choose(position, letter);
        const isWinning = phase === 'answering' && epoch >= winners[position].epoch;
        if (isWinning) winners[position] = { epoch, letter };
      }
      if (action === 'look') app.sitting.addTime(position, 1000);
      if (action === 'send') await app.outbox.send();
      if (action === 'replay') await device.held[pick % device.held.length]?.();
      if (action === 'restart') apps[which] = await device.open(id);
      // Only the steps send, so that a run does not depend on timers.
      running.forEach((each) => each.kill());
    }

    for (const device of devices) device.fault = undefined;
    for (const { outbox } of apps) expect(await outbox.send()).toBe(true);
    for (const { held } of devices) for (const again of held.reverse()) await again();

    const expected = winners.map(({ letter }) => letter ?? '-').join('');
    expect(await onServer(id)).toBe(expected);
    expect((await devices[0].open(id)).letters()).toBe(expected);
    expect(devices.flatMap(({ shelf }) => shelf.list('unsent:'))).toEqual([]);
    killAll();
  }

  const steps = fc.array(step, { minLength: 20, maxLength: 40 });
  await fc.assert(fc.asyncProperty(steps, play), { seed: 20270302, numRuns: 12 });
});

test('an app that restarts offline carries on where it was, and its hand-in is delivered', async () => {
  const { id, phone, app } = await sitOnPhone();
  app.choose(0, 'A');
  await app.outbox.send();
  phone.isOnline = false;
  app.choose(1, 'B');
  app.sitting.goTo(2);
  app.kill();

  const restarted = await phone.open(id);
  expect(restarted.letters()).toBe('AB--');
  expect(restarted.state()).toMatchObject({ position: 2, saving: 'local', phase: 'answering' });
  restarted.choose(0, 'C');
  await restarted.sitting.handIn();
  restarted.choose(3, 'D');
  restarted.kill();

  phone.isOnline = true;
  expect((await phone.open(id)).state().phase).toBe('handed-in');
  expect([await onServer(id), await stateOf(id)]).toEqual(['CB--', 'graded']);
  expect([...phone.shelf.list('unsent:'), ...phone.shelf.list('sheets:')]).toEqual([]);
});

test('another device’s look erases nothing, its answer wins, and the first is told', async () => {
  const { id, app } = await sitOnPhone();
  app.choose(0, 'A');
  app.choose(1, 'A');
  app.kill();
  const laptop = await newDevice('the-laptop').open(id);
  laptop.sitting.addTime(0, 4000);
  laptop.choose(1, 'D');
  await laptop.outbox.send();

  await app.outbox.send();
  app.choose(2, 'C');
  expect(app.state().phase).toBe('taken-over');
  expect(app.state().refusals).toEqual([{ position: 1, reason: expect.stringMatching('另一台') }]);
  expect((await answersOnServer(id))[0].spentMs).toBe(4000);
  await laptop.sitting.refresh();
  expect(laptop.letters()).toBe('AD--');

  await app.sitting.resume();
  expect([app.state().phase, app.letters()]).toEqual(['answering', 'AD--']);
});

test('an offline hand-in does not end an attempt that went on elsewhere', async () => {
  const { id, phone, app } = await sitOnPhone();
  phone.isOnline = false;
  app.choose(0, 'B');
  await app.sitting.handIn();
  await newDevice('the-laptop').open(id);

  phone.isOnline = true;
  await app.outbox.send();
  expect(app.state()).toMatchObject({ phase: 'taken-over', isHandingIn: false });
  expect([await onServer(id), await stateOf(id)]).toEqual(['B---', 'open']);
});

test('of two tabs the later one answers, and the other can take over, even offline', async () => {
  const id = await beginExam();
  const browser = newDevice('the-browser');
  const first = await browser.open(id, { windowId: 'first' });
  browser.isOnline = false;
  first.choose(0, 'A');
  const second = await browser.open(id, { windowId: 'second' });
  second.choose(0, 'B');
  first.choose(1, 'C');
  expect([first.state().phase, second.letters()]).toEqual(['taken-over', 'B---']);

  await first.sitting.resume();
  first.choose(0, 'D');
  browser.isOnline = true;
  await first.outbox.send();
  await second.outbox.send();
  expect([second.state().phase, await onServer(id)]).toEqual(['taken-over', 'D---']);
});

test('an answer that the server cannot read is named, and holds up no other', async () => {
  const { id, app } = await sitOnPhone();
  app.sitting.change(0, { response: essay('长'.repeat(10_001)) });
  app.choose(1, 'B');
  await app.outbox.send();
  expect(app.state()).toMatchObject({ saving: 'saved', refusals: [{ position: 0 }] });
  expect(await onServer(id)).toBe('-B--');
});

test('time runs out by the server’s clock, extra time reopens, and late answers are explained', async () => {
  const { id, phone, app } = await sitOnPhone();
  server.clock.advance(31 * MINUTE_MS);
  await app.sitting.checkIn();
  app.choose(0, 'A');
  expect([app.state().phase, app.letters()]).toEqual(['time-up', '----']);

  await school.run(() => extendDeadline(id, 10 * MINUTE_MS));
  await app.sitting.refresh();
  phone.isOnline = false;
  app.choose(0, 'B');
  expect(app.letters()).toBe('B---');

  server.clock.advance(15 * MINUTE_MS);
  phone.isOnline = true;
  await app.outbox.send();
  expect(app.state()).toMatchObject({ phase: 'handed-in', refusals: [{ position: 0 }] });
});

test('a hand-in at the old deadline does not throw away time that was added meanwhile', async () => {
  const { id, phone, app } = await sitOnPhone();
  server.clock.advance(31 * MINUTE_MS);
  await app.sitting.checkIn();
  phone.isOnline = false;
  await school.run(() => extendDeadline(id, 15 * MINUTE_MS));
  expect(await app.sitting.handInAtTimeUp()).toBe(false);

  phone.isOnline = true;
  await app.sitting.handInAtTimeUp();
  expect([app.state().phase, await stateOf(id)]).toEqual(['answering', 'open']);
});

test('a device that hears of a takeover delivers at once what it was gathering', async () => {
  const { id, app } = await sitOnPhone();
  app.choose(0, 'A');
  app.kill();
  await newDevice('the-laptop').open(id);
  await app.sitting.refresh();
  expect(await onServer(id)).toBe('A---');
});

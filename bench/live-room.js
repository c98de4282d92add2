const { once, setMaxListeners } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { WebSocket } = require('ws');
const { attempt, call, persist } = require('./client');
const { gatherCrowd } = require('./crowd');
const { describeTimes, print, verdict } = require('./report');
const { startStack } = require('./stack');
const { watchMemory } = require('./stack/memory');
const { withScratch } = require('./stack/scratch');

const FULL_SIZE = {
  viewerCount: Number(process.env.BENCH_PEOPLE ?? 5000),
  enterWithinMs: 60_000,
  holdMs: 60_000,
  beatEveryMs: 30_000,
  commentsPerSecond: 10,
};

const HUB = '/consumer-messasing-hub';
const ROOM = '/api/consumer-uc/LiveInteract';
const RECORD_END = '\x1e';
const STAMP = /第(\d+)毫秒/g;

/** Connects as SignalR's client does, and joins the room. */
async function connect(origin, token, roomId) {
  const ticket = await attempt(origin, `POST ${HUB}/negotiate`, { token });
  if (ticket.status !== 200)
    throw Object.assign(new Error('Negotiating failed'), ticket, ticket.data);
  const socket = new WebSocket(
    `${origin.replace('http', 'ws')}${HUB}?id=${ticket.connectionToken}`,
  );
  await once(socket, 'open');
  const joined = new Promise((resolve, reject) => {
    socket.on('close', () => reject(new Error('The hub closed the connection')));
    socket.on('message', function awaitCompletion(frame) {
      if (frame.includes('"invocationId":"join"')) resolve(socket.off('message', awaitCompletion));
    });
  });
  const records = [
    { protocol: 'json', version: 1 },
    { type: 1, target: 'JoinRoom', arguments: ['live', roomId], invocationId: 'join' },
  ];
  socket.send(records.map((record) => JSON.stringify(record) + RECORD_END).join(''));
  return joined;
}

async function openRoom(asOwner) {
  const [startsAt, endsAt] = [0, 3_600_000].map((ms) => new Date(Date.now() + ms).toISOString());
  const body = {
    title: '公开课',
    isOn: true,
    version: 1,
    startsAt,
    endsAt,
    streamUrl: 'https://cdn.example/live.m3u8',
  };
  const { id } = await asOwner('POST /api/admin/marketing-lives', { body });
  await asOwner(`PUT /api/admin/marketing-lives/${id}/airing`, { body: { state: 'on-air' } });
  return id;
}

/** @type {(stack: import('./stack').Stack, plan: typeof FULL_SIZE) => Promise<any>} */
async function holdRoom(stack, plan) {
  const { origin, asOwner } = stack;
  const roomId = await openRoom(asOwner);
  const crowd = await gatherCrowd(stack, plan.viewerCount);
  const seen = { entryMs: [], beatMs: [], deliveryMs: [], failures: {} };
  const send = ({ token }, name, parts) =>
    persist(() => call(origin, name, { ...parts, token }), seen.failures);
  const beganAt = Date.now();
  const over = new AbortController();
  setMaxListeners(0, over.signal);

  async function beat(person) {
    const since = Date.now();
    await send(person, `POST ${ROOM}/AfterAdmissionSendMsg`, { body: { roomId } });
    seen.beatMs.push(Date.now() - since);
  }

  async function keepBeating(person) {
    while (await sleep(plan.beatEveryMs, true, { signal: over.signal }).catch(() => false))
      await beat(person);
  }

  async function enter(person) {
    await sleep(Math.random() * plan.enterWithinMs);
    const since = Date.now();
    await beat(person);
    await send(person, `GET ${ROOM}/GetOnLineUserDataInfo`, { query: { roomId } });
    const socket = await persist(() => connect(origin, person.token, roomId), seen.failures);
    seen.entryMs.push(Date.now() - since);
    socket.on('message', (frame) => {
      for (const [, sentMs] of String(frame).matchAll(STAMP))
        seen.deliveryMs.push(Date.now() - beganAt - Number(sentMs));
    });
    return { socket, beating: keepBeating(person) };
  }

  async function speak(index) {
    await sleep((index * 1000) / plan.commentsPerSecond);
    const body = { roomId, text: `第${Date.now() - beganAt}毫秒`, requestKey: `comment-${index}` };
    await send(crowd[index % crowd.length], `POST ${ROOM}/SendLiveInteractComment`, { body });
  }

  const viewers = await Promise.all(crowd.map(enter));
  const commentCount = (plan.holdMs / 1000) * plan.commentsPerSecond;
  await Promise.all(Array.from({ length: commentCount }, (_, index) => speak(index)));
  const expected = commentCount * crowd.length;
  for (let tries = 0; tries < 100 && seen.deliveryMs.length < expected; tries++) await sleep(100);

  over.abort();
  const connectedCount = viewers.filter(
    ({ socket }) => socket.readyState === WebSocket.OPEN,
  ).length;
  for (const { socket } of viewers) socket.terminate();
  await Promise.all(viewers.map(({ beating }) => beating));
  return { ...seen, expected, connectedCount };
}

async function reportLiveRoom() {
  await withScratch(async (scratch) => {
    const stack = await startStack(scratch);
    const describeMemory = watchMemory(stack.pids);
    const room = await holdRoom(stack, FULL_SIZE);
    print(`  entering: ${describeTimes(room.entryMs)}`);
    print(`  keeping alive: ${describeTimes(room.beatMs)}`);
    print(`  from a comment's sending to its arrival: ${describeTimes(room.deliveryMs)}`);
    print(`  repeated calls: ${JSON.stringify(room.failures)}; peak memory: ${describeMemory()}`);
    verdict(
      room.connectedCount === FULL_SIZE.viewerCount,
      `still connected: ${room.connectedCount}`,
    );
    verdict(
      room.deliveryMs.length === room.expected,
      `comments delivered: ${room.deliveryMs.length} of ${room.expected}`,
    );
  });
}

module.exports = { holdRoom, reportLiveRoom };

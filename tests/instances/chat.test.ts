import { setTimeout as sleep } from 'node:timers/promises';
import { Transcript } from '@app/features/chat/transcript';
import { CAMPUS, LETTERS } from '@tests/support/api/community';
import { connectToHub, until } from '@tests/support/api/hub';
import { call } from '@tests/support/product';
import { gatherCrowd } from '@tests/support/product/crowd';
import { startTwoInstances } from '@tests/support/product/two-instances';

const [SENDERS, MESSAGES_EACH, READERS] = [25, 40, 4];
const TOTAL = SENDERS * MESSAGES_EACH;

let instances;
beforeAll(async () => {
  instances = await startTwoInstances();
}, 180_000);
afterAll(() => instances?.close());

/** Tries the instances in turn, as a proxy and a patient phone would. */
async function persist(turn, work) {
  for (let tries = 0; ; tries++) {
    try {
      return await work([instances.first, instances.second][(turn + tries) % 2]);
    } catch (error) {
      if (tries === 20) throw error;
      await sleep(50);
    }
  }
}

/** The app's own transcript, on a socket that is dropped again and again. It never polls. */
async function listen({ token }, room, index) {
  const transcript = new Transcript((run) =>
    persist(index, (site) =>
      call(site, `GET ${LETTERS}/GetMessageList`, { token, query: { ...room, ...run } }),
    ),
  );
  await transcript.catchUp();
  const reader = { transcript, dropCount: 0, isDone: false, link: undefined, ended: undefined };

  async function stayConnected() {
    while (!reader.isDone) {
      reader.link = await persist(index + reader.dropCount++, async ({ origin }) => {
        const link = await connectToHub(origin, { headers: () => ({ authorization: token }) });
        link.connection.on('ChatMessage', ({ message }) => void transcript.hear(message));
        await link.connection.invoke('joinRoom', 'circle', room.id);
        return link;
      });
      await transcript.catchUp();
      await Promise.race([reader.link.closed, sleep(700 + 300 * index)]);
      await reader.link.connection.stop();
      await sleep(200);
    }
  }
  reader.ended = stayConnected();
  return reader;
}

test('1,000 messages arrive once and in order while sockets drop and an instance is killed', async () => {
  const { first, second, settings } = instances;
  const crowd = await gatherCrowd(settings, SENDERS + READERS);
  const { items } = await call(first, `GET ${CAMPUS}/DiscoveryCirclePageList`, {
    token: crowd[0].token,
    query: { keyword: '在职' },
  });
  const room = { kind: 'circle', id: items[0].id };
  for (const { token } of crowd)
    await call(first, `POST ${CAMPUS}/JoinCircle`, { token, body: room });
  const readers = await Promise.all(
    crowd.slice(SENDERS).map((person, index) => listen(person, room, index)),
  );

  let acknowledged = 0;
  async function speak({ token }, sender) {
    for (let index = 0; index < MESSAGES_EACH; index++) {
      const body = { ...room, text: `${sender}:${index}`, requestKey: `message-${index}` };
      const { sequence } = await persist(sender + index, (site) =>
        call(site, `POST ${LETTERS}/Send`, { token, body }),
      );
      expect(sequence).toBeGreaterThan(0);
      if (++acknowledged === TOTAL / 2) void second.end('SIGKILL');
    }
  }
  try {
    await Promise.all(crowd.slice(0, SENDERS).map(speak));
    await until(() => readers.every(({ transcript }) => transcript.lastSequence >= TOTAL));
  } finally {
    for (const reader of readers) reader.isDone = true;
    await Promise.all(readers.map(({ ended }) => ended));
  }

  const counting = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
  for (const { transcript, dropCount } of readers) {
    expect(dropCount).toBeGreaterThan(2);
    expect(transcript.messages.map(({ sequence }) => sequence)).toEqual(counting(TOTAL, 1));
    for (const sender of counting(SENDERS)) {
      const said = transcript.messages
        .map(({ text }) => text)
        .filter((text) => text.startsWith(`${sender}:`));
      expect(said).toEqual(counting(MESSAGES_EACH).map((index) => `${sender}:${index}`));
    }
  }
}, 240_000);

import { Readable } from 'node:stream';
import { storeFile } from '@server/modules/files';
import { DAY_MS } from '@server/runtime/time';
import { picture } from '@tests/support/media/fixtures';

export const COINS = { kind: 'coins', name: '2 学币', amountFen: 200 };
export const BOOK = { kind: 'parcel', name: '笔记本' };

/** A way for the owner to add campaigns that run for a month, each with a way to edit it. */
export async function campaignsOf(server, school) {
  const owner = await school.owner();
  async function add(kind, fields) {
    const startsAt = server.clock.now().toISOString();
    const endsAt = new Date(Date.parse(startsAt) + 30 * DAY_MS).toISOString();
    let body = { title: '测试活动', isOn: true, version: 1, startsAt, endsAt, ...fields };
    const { id } = await owner.call(`POST /api/admin/${kind}`, { body });
    return {
      id,
      async edit(changes) {
        const edited = { ...body, ...changes };
        const answer = await owner.attempt(`PUT /api/admin/${kind}/{id}`, {
          params: { id },
          body: edited,
        });
        if (answer.status === 200) body = { ...edited, version: body.version + 1 };
        return answer;
      },
      row: async () =>
        (await owner.call(`GET /api/admin/${kind}`)).items.find((row) => row.id === id),
    };
  }
  return { owner, add };
}

export async function newImage(school) {
  const source = Readable.from(await picture().png().toBuffer());
  return (await school.inSteps(() => storeFile({ source, name: 'a.png', visibility: 'public' })))
    .id;
}

/** A person follows a sharer's link while logged in. */
export async function refer(server, person, sharer, more = {}) {
  const body = { sharerId: sharer.userId, page: '/pages/index/index', ...more };
  await person.call('POST /api/consumer-uc/User/OnlineInsertCustomerTrends', { body });
  await server.drainJobs();
}

export const drawIn = (lottery, person, requestKey = crypto.randomUUID()) =>
  person.attempt('GET /api/consumer-oc/LuckDraw/GetLuckDrawResult', {
    query: { id: lottery.id, requestKey },
  });

export const sureSlot = (reward, stock = 100) => ({
  id: 'the-only-slot',
  reward,
  odds: 10_000,
  stock,
});

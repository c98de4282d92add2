import { eventually } from '@tests/support/playback';
import { DEMO, logIn, startProduct } from '@tests/support/product';
import { attempt } from '../../bench/client';
import { findSample, listReads, listTourIds } from '../../bench/samples';

/** Of the paged calls, the demo has several rows for at least this many. */
const LEAST_COMPARED = 80;

let product;
beforeAll(async () => {
  product = await startProduct({ settings: { LOG_LEVEL: 'info', GUEST_CACHE_MS: '0' } });
});
afterAll(() => product.close());

async function askForPage(sample, PageSize) {
  const query = { ...sample.query, PageSize };
  return (await attempt(product.origin, sample.name, { ...sample, query })).requestId;
}

async function statementsOf(requestId) {
  let logged;
  await eventually(() =>
    expect(
      (logged = new RegExp(`"${requestId}".*"statements":(\\d+)`).exec(product.log())),
    ).not.toBeNull(),
  );
  return Number(logged[1]);
}

/** Cards take their own statements for each type of product, and more for the owned ones. */
const kindOf = (row) =>
  [row, row.related].map((card) => [card?.objectType ?? card?.productType, card?.isOwned]).join();

/** The shortest page that has a row of each kind. */
async function shortestPage(sample) {
  const kinds = (await attempt(product.origin, sample.name, sample)).data.items.map(kindOf);
  return Math.max(...kinds.map((kind) => kinds.indexOf(kind))) + 1;
}

test('no list runs more statements for a longer page', async () => {
  const { origin } = product;
  const [learner, owner] = [await logIn(product, DEMO.learner), await logIn(product, DEMO.owner)];
  const ids = await listTourIds(origin);
  const lists = (await listReads(origin)).filter(({ parameters }) =>
    parameters.some(({ name }) => name === 'PageSize'),
  );

  const asked = [];
  for (const list of lists) {
    const tokens = [(list.path.startsWith('/api/admin/') ? owner : learner).token];
    const sample = await findSample(
      origin,
      list,
      { tokens, ids },
      (data) => data?.items?.length > 1,
    );

    if (!sample) continue;
    const requestIds = [];
    for (const size of [await shortestPage(sample), 100, 100])
      requestIds.push(await askForPage(sample, size));
    asked.push({ path: list.path, requestIds });
  }

  // Read afterwards, since the log lags behind the answers.
  const counts = [];
  for (const { path, requestIds } of asked) {
    const [short, firstLong, long] = await Promise.all(requestIds.map(statementsOf));
    // The first long page may take one statement to fill a cache.
    counts.push({ path, short, long: Math.max(firstLong - 1, long) });
  }
  expect(counts.filter(({ long, short }) => long > short)).toEqual([]);
  expect(counts.length).toBeGreaterThanOrEqual(LEAST_COMPARED);
}, 240_000);

import { createPage, publishPage } from '@server/modules/decoration';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

test('publishing a page several times at once numbers each version once', async () => {
  const school = await server.createSchool();
  const { id } = await school.run(() => createPage({ name: '专题', components: [] }));

  const results = await Promise.all([1, 2, 3, 4].map(() => school.run(() => publishPage(id))));
  expect(results.map(({ version }) => version).sort()).toEqual([1, 2, 3, 4]);
});

test('the same search sent several times at once is remembered once', async () => {
  const learner = await (await server.createSchool()).learner();
  const remember = () =>
    learner.call('POST /api/consumer-oc/SearchWord/CreateSearchKeyWord', {
      body: { keyword: '会计' },
    });

  await Promise.all([1, 2, 3, 4].map(remember));
  const history = await learner.call('GET /api/consumer-oc/SearchWord/GetSearchKeyWordHistoryList');
  expect(history).toEqual(['会计']);
});

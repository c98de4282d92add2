import { setUpServer } from '@tests/support/api';
import { auditTrail } from '@tests/support/api/audit-trail';

const server = setUpServer();

test('hot words are saved in order, logged, and not overwritten from a stale form', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const { revision } = await owner.call('GET /api/admin/hot-words');
  const save = (words) => owner.attempt('PUT /api/admin/hot-words', { body: { words, revision } });

  await save([' 税法', '会计', '税法']);
  expect((await save(['审计'])).data.reason).toBe('edit-conflict');
  const shown = await school.guest.call('GET /api/consumer-oc/SearchWord/GetSearchWordList');
  expect(shown).toEqual(['税法', '会计']);
  expect(await auditTrail(school)).toMatchObject([{ changes: [{ after: '税法、会计' }] }]);
});

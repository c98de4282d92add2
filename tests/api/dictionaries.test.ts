import { assertOption } from '@server/modules/dictionaries';
import { setUpServer } from '@tests/support/api';

const params = { code: 'ClassType' };

const server = setUpServer();
let school, owner, loaded;

beforeEach(async () => {
  school = await server.createSchool();
  owner = await school.owner();
  loaded = await owner.call('GET /api/admin/dictionaries/{code}', { params });
});

const save = (options) =>
  owner.attempt('PUT /api/admin/dictionaries/{code}', { params, body: { ...loaded, options } });
const shown = (query = {}) =>
  school.guest.call('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', {
    query: { ...params, ...query },
  });

test('options are added, renamed and ordered, and keep their values', async () => {
  const [first, ...rest] = loaded.options;
  await save([{ value: 'new', label: '周末班' }, ...rest, { ...first, label: '基础班' }]);
  expect(await shown()).toEqual([
    { value: expect.any(String), label: '周末班' },
    ...rest,
    { value: first.value, label: '基础班' },
  ]);
});

test('a retired option still names its records, and they can still be saved', async () => {
  const [first, ...rest] = loaded.options;
  await save([{ ...first, isRetired: true }, ...rest]);
  expect(await shown()).toEqual(rest);
  expect(await shown({ withRetired: true })).toContainEqual({ ...first, isRetired: true });
  await expect(school.run(() => assertOption('ClassType', first.value))).resolves.toBeUndefined();
});

test('an option cannot be removed or repeated', async () => {
  expect((await save(loaded.options.slice(1))).msg).toBe(
    '“精讲班”可能正在使用，只能停用，不能删除',
  );
  const repeated = [...loaded.options, { value: 'new', label: ' 精讲班' }];
  expect((await save(repeated)).msg).toBe('选项的名称不能重复');
  expect(await shown()).toEqual(loaded.options);
});

test('a stale list is a conflict', async () => {
  await save(loaded.options.toReversed());
  expect((await save(loaded.options)).data.reason).toBe('edit-conflict');
});

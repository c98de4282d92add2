import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';

const server = setUpServer();
const LIST = 'GET /api/admin/subjects';
const MOVE = 'POST /api/admin/subjects/{id}/move';

async function setUp() {
  const school = await server.createSchool();
  const owner = await school.owner();
  const add = (name, parent?) =>
    owner.call('POST /api/admin/subjects', { body: { name, parentId: parent?.id ?? null } });
  async function move({ id }, parent, index, stamp?) {
    const orderStamp = stamp ?? (await owner.call(LIST)).orderStamp;
    return owner.attempt(MOVE, {
      params: { id },
      body: { parentId: parent?.id ?? null, index, orderStamp },
    });
  }
  async function namesUnder(parent?) {
    const children = await school.guest.call(
      'GET /api/consumer-pc/KnowledgeSystemApp/GetChildListById',
      { query: { id: parent?.id } },
    );
    return children.map(({ name }) => name);
  }
  return { school, owner, add, move, namesUnder };
}

test('learners see subjects as staff order and nest them, with new ones last', async () => {
  const { add, move, namesUnder } = await setUp();
  const [first, second, third] = [await add('甲'), await add('乙'), await add('丙')];
  await move(third, null, 0);
  await add('丁');
  await move(second, first, 0);
  expect(await namesUnder()).toEqual(['丙', '甲', '丁']);
  expect(await namesUnder(first)).toEqual(['乙']);
});

test('a move is refused when it makes a cycle, a sixth level or a namesake, or is stale', async () => {
  const { owner, add, move } = await setUp();
  const chain = [];
  for (const name of '一二三四五') chain.push(await add(name, chain.at(-1)));
  const { orderStamp } = await owner.call(LIST);
  const other = await add('二');

  expect((await move(chain[0], chain[2], 0)).msg).toContain('自己');
  expect((await move(chain[0], chain[0], 0)).msg).toContain('自己');
  expect((await move(chain[0], other, 0)).msg).toBe('科目最多 5 级');
  expect((await move(chain[1], null, 0)).msg).toContain('已经有“二”');
  expect(await move(other, null, 0, orderStamp)).toMatchObject({
    status: 409,
    data: { reason: 'edit-conflict' },
  });
});

test('the second of two renames is a conflict', async () => {
  const { owner, add, namesUnder } = await setUp();
  const { id } = await add('会计');
  const rename = (name) =>
    owner.attempt('PUT /api/admin/subjects/{id}', { params: { id }, body: { name, version: 1 } });
  await rename('财会');
  expect((await rename('财务')).status).toBe(409);
  expect(await namesUnder()).toEqual(['财会']);
});

test('only an unused subject is deleted, and a refusal names what uses it', async () => {
  const { school, owner, add, namesUnder } = await setUp();
  const parent = await add('会计');
  const child = await add('初级', parent);
  await publishCourse(school, { subjectId: parent.id });
  const remove = ({ id }) => owner.attempt('DELETE /api/admin/subjects/{id}', { params: { id } });

  expect((await remove(parent)).msg).toContain('1 个下级科目（初级）和 1 门课程（会计入门）');
  expect((await remove(await (await setUp()).add('别校的'))).status).toBe(404);
  await remove(child);
  expect(await namesUnder(parent)).toEqual([]);
});

test('renaming or deleting a tag reaches its courses, and a taken name is refused', async () => {
  const { school, owner } = await setUp();
  const course = await publishCourse(school, { tags: ['零基础', '冲刺'] });
  const [first, second] = (await owner.call('GET /api/admin/product-tags')).items;
  const rename = (name) =>
    owner.attempt('PUT /api/admin/product-tags/{id}', {
      params: first,
      body: { name, version: 1 },
    });

  expect(first.productCount).toBe(1);
  expect((await rename(second.name)).data.fields.name).toContain('已经有');
  await rename('入门');
  await owner.call('DELETE /api/admin/product-tags/{id}', { params: second });
  expect((await owner.call('GET /api/admin/courses/{id}', { params: course })).tags).toEqual([
    '入门',
  ]);
});

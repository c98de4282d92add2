import { ROSTER_BATCH_SIZE, ROSTER_LIMITS } from '@contract/rosters';
import { createProduct } from '@server/modules/products';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';
import { workbook } from '@tests/support/spreadsheets';

const PREVIEW = 'POST /api/admin/rosters/preview';
const IMPORT = 'POST /api/admin/rosters/import';

const server = setUpServer();

const upload = (file, query = {}) => ({
  query,
  body: Buffer.from(file),
  headers: { 'content-type': 'application/octet-stream' },
});
const batchOf = ({ rows }) => ({
  body: { fileName: '名单.csv', entries: rows.flatMap(({ entry }) => entry ?? []) },
});
const phones = (count) =>
  Array.from({ length: count }, (_, index) => 13500000000 + index).join('\n');

async function setUp() {
  const school = await server.createSchool();
  const owner = await school.owner();
  const course = await publishCourse(school, { title: 'Excel 入门', validDays: 30 });
  const preview = (file, query?) => owner.call(PREVIEW, upload(file, query));
  const importFile = async (file, query?) =>
    owner.call(IMPORT, batchOf(await preview(file, query)));
  const list = async (name, query = {}) =>
    (await owner.call(`GET /api/admin/${name}`, { query })).items;
  return { school, owner, course, preview, importFile, list };
}

test('a workbook is previewed without a change, then imported and audited', async () => {
  const { school, course, preview, importFile, list } = await setUp();
  const second = await publishCourse(school, { title: '税法、经济法' });
  const file = await workbook({
    说明: [['请填写手机号']],
    一班: [
      ['春季名单'],
      ['联系电话', '13599999999'],
      ['班级', '家长电话', '有效期至', '姓 名', '*手机号码（必填）', '课程'],
      [null],
      [
        '一班',
        13588888888,
        new Date('2027-06-30'),
        '学员甲',
        13512345678,
        'ｅｘｃｅｌ入门，税法、经济法',
      ],
    ],
    二班: [
      ['电话', '课程', '到期'],
      ['+86 135-1234-5679', 'Excel 入门', '长期'],
    ],
  });
  const { sheets, rows } = await preview(file);
  expect(sheets[1].headerRow).toBe(3);
  const grants = [course, second].map(({ id }) => ({ productId: id, lastDay: '2027-06-30' }));
  expect(rows).toMatchObject([
    { number: 5, outcome: 'new', entry: { phone: '13512345678', name: '学员甲', grants } },
    { number: 2, outcome: 'new', entry: { phone: '13512345679', grants: [{ lastDay: null }] } },
  ]);
  expect(await list('learners', { keyword: '学员甲' })).toEqual([]);

  expect(await importFile(file)).toEqual({ created: 2, granted: 3, alreadyHeld: 0 });
  expect(await list('learners', { keyword: '学员甲' })).toMatchObject([
    { courseCount: 2, tags: [{ name: '一班' }] },
  ]);
  expect(await list('audit')).toMatchObject([{ action: '导入学员名单', target: '名单.csv' }]);
});

test('each bad row is rejected with its number and reason, and the others stand', async () => {
  const { school, preview } = await setUp();
  await publishCourse(school, { title: '同名' });
  await publishCourse(school, { title: '同 名' });
  await publishCourse(school, { title: '新课', state: 'draft' });
  for (const title of ['教材', 'Excel 入门'])
    await school.run(() => createProduct('goods', { title, state: 'published' }));
  const cases = [
    ['13500000007,,教材', '没有名为“教材”'],
    ['1.38E+10', '设为“文本”'],
    ['13500000002,,钢琴', '没有名为“钢琴”'],
    ['13500000003,,同名', '不止一门'],
    ['13500000004,,新课', '草稿'],
    ['13500000005,,Excel入门,03/05/2027', '分不清'],
    ['13500000006,,Excel入门,2020-1-1', '已过'],
    ['13500000001,学员乙', '“学员甲”相同'],
  ];
  const lines = ['手机号,姓名,课程,到期', '13500000001,学员甲', '13500000001,,Excel入门'];
  const { rows } = await preview([...lines, ...cases.map(([line]) => line)].join('\n'));
  expect(rows).toMatchObject([
    { outcome: 'new' },
    { outcome: 'repeated' },
    ...cases.map(([, reason], index) => ({
      number: index + 4,
      reason: expect.stringContaining(reason),
    })),
  ]);
});

test('a repeat adds nothing, and only a later day changes access', async () => {
  const { course, importFile, list } = await setUp();
  const importUntil = (expiry?) =>
    importFile(phones(12), { productId: course.id, tag: '春季', expiry });
  expect(await importUntil()).toEqual({ created: 12, granted: 12, alreadyHeld: 0 });
  const before = await list('entitlements');
  server.clock.advance(DAY_MS);
  expect(await importUntil()).toEqual({ created: 0, granted: 0, alreadyHeld: 12 });
  await importUntil('2027-03-10');
  expect(await list('entitlements')).toEqual(before);
  expect(await importUntil('never')).toMatchObject({ granted: 12 });
  expect(await list('learner-tags')).toMatchObject([{ name: '春季', learnerCount: 12 }]);
});

test('someone on a trial gets the whole course', async () => {
  const { course, importFile } = await setUp();
  const importUntil = (expiry?) => importFile(phones(1), { productId: course.id, expiry });
  const threeDaysOn = new Date(+server.clock.now() + 3 * DAY_MS).toISOString().slice(0, 10);
  await importUntil(threeDaysOn);
  expect(await importUntil()).toMatchObject({ granted: 1 });
  expect(await importUntil()).toMatchObject({ alreadyHeld: 1 });
});

test('a roster names only those who have no name yet', async () => {
  const { school, preview, importFile, list } = await setUp();
  await school.learner({ phone: '13500000001', name: '自选昵称' });
  await school.learner({ phone: '13500000002' });
  const file = '手机,姓名\n13500000001,学员甲\n13500000002,学员乙';
  expect((await preview(file)).rows).toMatchObject([
    { outcome: 'existing' },
    { outcome: 'existing' },
  ]);
  await importFile(file);
  const names = (await list('learners')).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['自选昵称', '学员乙']));
});

test('columns without a header can be named', async () => {
  const { preview } = await setUp();
  const { rows } = await preview('学员甲,13500000001', { columns: 'name,phone' });
  expect(rows).toMatchObject([{ number: 1, entry: { name: '学员甲', phone: '13500000001' } }]);
});

test('granting needs its own permission, and a course of this school', async () => {
  const { school, preview } = await setUp();
  const clerk = await school.staff(['learners.manage']);
  const file = '手机号,课程\n13500000001,Excel入门\n13500000002,';
  const batch = batchOf(await preview(file));
  expect((await clerk.attempt(IMPORT, batch)).status).toBe(403);
  const allowed = await clerk.call(PREVIEW, upload(file));
  expect(allowed.rows[0].reason).toContain('没有开通课程的权限');
  expect(await clerk.call(IMPORT, batchOf(allowed))).toMatchObject({ created: 1, granted: 0 });

  const other = await setUp();
  expect((await other.owner.attempt(IMPORT, batch)).status).toBe(404);
  expect(await other.list('learners')).toHaveLength(1);
});

test('the longest roster allowed is previewed, and a full batch imported', async () => {
  const { owner, preview } = await setUp();
  const { rows } = await preview(phones(ROSTER_LIMITS.rows));
  expect(rows).toHaveLength(ROSTER_LIMITS.rows);
  const tally = await owner.call(IMPORT, batchOf({ rows: rows.slice(0, ROSTER_BATCH_SIZE) }));
  expect(tally).toMatchObject({ created: ROSTER_BATCH_SIZE });
});

test.each([
  ['no phone column', '说明\n部门,邮箱,姓名', 400, '没有找到手机号这一列。第 2 行'],
  ['too many rows', phones(ROSTER_LIMITS.rows + 1), 413, '最多导入 10000 行'],
  ['too many bytes', Buffer.alloc(6 * 2 ** 20), 413, '不能超过 5 MB'],
])('a file with %s is refused', async (...[, file, status, message]) => {
  const { owner } = await setUp();
  expect(await owner.attempt(PREVIEW, upload(file))).toMatchObject({
    status,
    msg: expect.stringContaining(message),
  });
});

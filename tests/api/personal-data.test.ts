import fs from 'node:fs';
import path from 'node:path';
import { eq, getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import readExcelFile from 'read-excel-file/node';
import sharp from 'sharp';
import { modules } from '@server/modules';
import { accounts, freezeAccount, readAccount, setAppearance } from '@server/modules/accounts';
import { identities } from '@server/modules/identities/tables';
import { notify } from '@server/modules/notices';
import { rememberKeyword } from '@server/modules/search/history';
import { searchHistory } from '@server/modules/search/tables';
import { lessonRecords, studyDays } from '@server/modules/study';
import { db } from '@server/runtime/context';
import { personRows } from '@server/runtime/personal-data';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { begin, essay, finish, ONE_OF_EACH, stockBank } from '@tests/support/api/attempts';
import { otherCodeThan, setUpServerWithSms, SMS_LOGIN } from '@tests/support/api/sms';
import { enrol, makeCourse, openSitting, VIDEO } from '@tests/support/api/study';

const { server, createSchool } = setUpServerWithSms();

const ME = 'GET /api/consumer-uc/User/GetById';
const EXPORT = 'POST /api/consumer-uc/User/ExportMyData';
const CHECK = 'GET /api/consumer-uc/User/CheckAccountClosing';
const CLOSE = 'DELETE /api/consumer-uc/User/OnlineSchoolUserLogout';
const PREVIEW = 'GET /api/admin/learners/{id}/merge';
const MERGE = 'POST /api/admin/learners/{id}/merge';
const PHONE = 'PUT /api/admin/learners/{id}/phone';

const rowsOf = async (text) => (await server.runtime.database.query(text)).rows;
const select = (school, table) => school.run(() => db().select().from(table));
const download = (url) => server.app.inject({ url });
const auditOf = async (owner) => (await owner.call('GET /api/admin/audit')).items;

const merging = (kept, { userId: absorbedId }) => ({
  params: { id: kept.userId },
  query: { absorbedId },
  body: { absorbedId },
});

const link = (school, { userId }, identity) =>
  school.run(() =>
    db()
      .insert(identities)
      .values({ userId, provider: 'wechat-mini', appId: 'mini', ...identity }),
  );

async function watch(person, lesson, seconds) {
  const sitting = await openSitting(person, lesson);
  server.clock.advance(seconds * 1000);
  await sitting.send([[0, seconds]]);
}

async function close(school, person) {
  const code = await school.receiveCode(person.phone, { purpose: 'closing' });
  return person.attempt(CLOSE, { query: { userId: person.userId, code } });
}

const learnerCountOf = async (school, { id }) =>
  (await school.guest.call('GET /api/consumer-pc/Curriculum/courseinfo', { query: { id } }))
    .learnerCount;

/** The tables in which any row holds this text. Rate counters are left to expire. */
async function tablesHolding(school, text) {
  const tables = await rowsOf(`select table_name from information_schema.columns
    where table_schema = 'public' and column_name = 'school_id'
      and table_name <> 'rate_counters'`);
  const searches = tables.map(
    ({ table_name: name }) => `select '${name}' as name from "${name}" as one
      where school_id = '${school.id}' and one::text like '%${text}%'`,
  );
  const { rows } = await school.run(() => db().execute(searches.join(' union ')));
  return rows.map(({ name }) => name).toSorted();
}

describe('the plug-in point', () => {
  test('every column that names a person has a rule in a personal-data.ts', async () => {
    // By foreign key, and by name for the columns that cannot have one.
    const naming = await rowsOf(`
      select conrelid::regclass::text || '.' || attname as name
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
      where confrelid = 'accounts'::regclass and attname <> 'school_id'
      union
      select table_name || '.' || column_name from information_schema.columns
      where table_schema = 'public' and column_name ~ '^(user|author|uploader|visitor)_id$'`);
    const covered = modules
      .flatMap((module) => module.personalData?.rows ?? [])
      .map(({ column }) => `${getTableName(column.table)}.${toSnakeCase(column.name)}`);

    const names = naming.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['audit_entries.actor_id', 'visits.visitor_id']));
    expect(names.filter((name) => !covered.includes(name))).toEqual([]);
  });

  test('every reference to a person leads an index, so that closing an account reads no table whole', async () => {
    const references = await rowsOf(`
      select conname as name, exists (
        select from pg_index where indrelid = conrelid and indkey[1] = conkey[2]
      ) as is_indexed
      from pg_constraint where confrelid = 'accounts'::regclass`);
    expect(references).toContainEqual({ name: 'logins_user_id_fk', is_indexed: true });
    expect(references.filter(({ is_indexed }) => !is_indexed)).toEqual([]);
  });

  test('rows that can clash cannot be declared to move without a rule', () => {
    const rules = { export: false, onClose: 'delete', onMerge: 'move' };
    expect(() => personRows(searchHistory, 'userId', rules)).toThrow('needs onClash');
  });
});

test('without personalisation, related courses are those that a guest sees', async () => {
  const school = await createSchool();
  const [learner, other] = [await school.learner(), await school.learner()];
  const { course } = await makeCourse(school, [VIDEO]);
  const { course: owned } = await makeCourse(school, [VIDEO], { title: '税法' });
  await enrol(school, learner, owned);
  const related = () =>
    learner.call('GET /api/consumer-pc/Curriculum/GetRecommendList', {
      query: { courseId: course.id },
    });
  expect(await related()).toEqual([]);

  const body = { isPersonalised: false };
  await learner.call('PUT /api/consumer-uc/User/SetPrivacySettings', { body });
  expect(await related()).toMatchObject([{ title: '税法' }]);
  const SETTINGS = 'GET /api/consumer-uc/User/GetPrivacySettings';
  expect(await learner.call(SETTINGS)).toEqual(body);
  expect(await other.call(SETTINGS)).toEqual({ isPersonalised: true });
});

describe('exporting my data', () => {
  test('the workbook has mine in words, and no secret or other person', async () => {
    const school = await createSchool();
    const learner = await school.learner({ name: '张三', passwordHash: 'secret-hash' });
    const other = await school.learner({ name: '李四' });
    const { course, lessons } = await makeCourse(school, [VIDEO]);
    await enrol(school, learner, course, { grantedById: other.userId });
    await watch(learner, lessons[0], 30);
    await link(school, learner, { openId: 'secret-openid' });
    await school.run(() => rememberKeyword(learner.userId, '=1+1'));
    await school.run(() => rememberKeyword(other.userId, '别人的搜索'));

    const response = await download((await learner.call(EXPORT)).url);
    expect(response.headers['cache-control']).toBe('no-store');
    const sheets = await readExcelFile(response.rawPayload);
    const rows = Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
    expect(rows['账号资料']).toEqual([
      ['昵称', '手机号', '性别', '学号', '注册时间', '个性化推荐'],
      ['张三', learner.phone, null, null, '2027-03-01 09:00:00', '是'],
    ]);
    expect(rows['开通的课程'][1].slice(0, 2)).toEqual(['会计入门', '员工开通']);
    expect(rows['课时进度'][1].slice(0, 4)).toEqual(['会计入门', '第1讲', 30, 0.5]);
    expect(rows['搜索历史'][1][0]).toBe('=1+1');
    expect(rows['目录']).toContainEqual(['系统消息', '没有记录']);
    expect(JSON.stringify(rows)).not.toMatch(/secret|李四|别人/);
  });

  test('it holds the essays that I wrote', async () => {
    const school = await createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const { questionIds } = await stockBank(school, [ONE_OF_EACH[4]]);
    await finish(learner, await begin(school, learner, questionIds), [essay('我的看法')]);
    await finish(other, await begin(school, other, questionIds), [essay('别人的看法')]);

    const response = await download((await learner.call(EXPORT)).url);
    const sheets = await readExcelFile(response.rawPayload);
    const { data } = sheets.find(({ sheet }) => sheet === '主观题作答');
    expect(data.slice(1).map((row) => row.slice(2))).toEqual([[1, '我的看法']]);
  });

  test('an address is for one person, school and login, for ten minutes', async () => {
    const [school, otherSchool] = [await createSchool(), await createSchool()];
    const [learner, other] = [await school.learner(), await school.learner()];
    const { url } = await learner.call(EXPORT);
    expect((await download(url.replace(learner.userId, other.userId))).statusCode).toBe(403);
    expect((await download(url.replace(school.id, otherSchool.id))).statusCode).toBe(403);
    server.clock.advance(10 * MINUTE_MS);
    expect((await download(url)).json().msg).toContain('已过期');

    const fresh = await learner.call(EXPORT);
    await learner.call('POST /api/consumer-uc/User/Logout');
    expect((await download(fresh.url)).statusCode).toBe(401);
  });

  test('the sixth export of a day is refused', async () => {
    const learner = await (await createSchool()).learner();
    for (let count = 0; count < 5; count++) await learner.call(EXPORT);
    expect((await learner.attempt(EXPORT)).status).toBe(429);
  });
});

describe('closing my account', () => {
  test('it erases the person, keeps the counts and frees the phone', async () => {
    const school = await createSchool();
    const owner = await school.owner();
    const learner = await school.learner({ name: '张三' });
    const { userId, phone } = learner;
    const namesake = await school.learner({ name: '张三丰' });
    const otherDevice = await school.logIn(phone);
    const { course, lessons } = await makeCourse(school, [VIDEO]);
    const audience = { of: 'selection', userIds: [userId, namesake.userId] };
    await owner.call('POST /api/admin/learners/grant', {
      body: { audience, productId: course.id },
    });
    await watch(learner, lessons[0], 30);
    await link(school, learner, { openId: 'open-1' });
    await school.run(() => rememberKeyword(userId, '我的搜索'));
    expect(await learner.call(CHECK)).toEqual({
      phone,
      blockers: [],
      losses: ['《会计入门》（长期有效）'],
    });

    expect((await close(school, learner)).status).toBe(200);
    await school.run(() => notify(userId, '0-1', {}, { title: '迟到的通知', content: '内容' }));
    await server.drainJobs();

    expect((await otherDevice.attempt(ME)).status).toBe(401);
    expect(await tablesHolding(school, userId)).toEqual([
      'accounts',
      'entitlements',
      'lesson_records',
      'study_days',
    ]);
    expect(await school.run(() => readAccount(userId))).toMatchObject({
      name: '已注销用户',
      phone: null,
    });
    expect((await auditOf(owner))[0].target).toBe('已注销用户、张三丰');
    expect(await learnerCountOf(school, course)).toBe(2);
    const { items } = await owner.call('GET /api/admin/learners');
    expect(items.map(({ id }) => id)).toEqual([namesake.userId, owner.userId]);

    server.clock.advance(2 * DAY_MS);
    const code = await school.receiveCode(phone);
    expect((await school.guest.call(SMS_LOGIN, { body: { phone, code } })).userId).not.toBe(userId);
  });

  test('my avatar is deleted, bytes and thumbnails too', async () => {
    const school = await createSchool();
    const learner = await school.learner();
    const create = { width: 80, height: 80, channels: 3, background: 'red' };
    const { id } = await learner.call('POST /api/consumer-uc/upload/CreateInsideAsync', {
      body: await sharp({ create }).png().toBuffer(),
      headers: { 'content-type': 'application/octet-stream' },
    });
    await school.run(() => setAppearance(learner.userId, { avatarId: id }));
    const fetchAvatar = () => download(`/api/Res/imageFile/${id}?tenantId=${school.id}`);
    const storedFiles = () =>
      ['files', 'thumbnails']
        .map((folder) => path.join(server.runtime.config.dataDir, folder, school.id))
        .flatMap((folder) => fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile());
    expect((await fetchAvatar()).statusCode).toBe(200);
    expect(storedFiles()).toHaveLength(2);

    await close(school, learner);
    await server.drainJobs();
    expect((await fetchAvatar()).statusCode).toBe(404);
    expect(storedFiles()).toEqual([]);
  });

  test('it takes the right code, sent for closing, and only my own id', async () => {
    const school = await createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const attempt = (query) => learner.attempt(CLOSE, { query });
    expect((await attempt({})).msg).toBe('请输入短信验证码');
    expect((await attempt({ code: await school.receiveCode(learner.phone) })).msg).toContain(
      '无效',
    );
    server.clock.advance(2 * DAY_MS);
    const code = await school.receiveCode(learner.phone, { purpose: 'closing' });
    expect((await attempt({ code: otherCodeThan(code) })).msg).toContain('不正确');
    expect((await attempt({ code, userId: other.userId })).status).toBe(403);
    expect((await learner.call(ME)).phone).toBe(learner.phone);
  });

  test('staff and owners are told what to do first', async () => {
    const school = await createSchool();
    const [owner, teacher] = [await school.owner(), await school.staff()];
    expect((await owner.call(CHECK)).blockers).toEqual([expect.stringContaining('另一位校长')]);
    expect(await close(school, teacher)).toMatchObject({
      status: 409,
      msg: expect.stringContaining('员工'),
    });
  });

  test('without a phone, it takes a fresh login', async () => {
    const school = await createSchool();
    const stale = await school.learner();
    server.clock.advance(11 * MINUTE_MS);
    const fresh = await school.logIn(stale.phone);
    await school.run(() =>
      db().update(accounts).set({ phone: null }).where(eq(accounts.id, stale.userId)),
    );
    expect((await stale.attempt(CLOSE)).msg).toContain('重新登录');
    expect(await fresh.call(CHECK)).toMatchObject({ phone: null, blockers: [] });
    await fresh.call(CLOSE);
    expect((await stale.attempt(ME)).status).toBe(401);
  });

  test('its terms can be read', async () => {
    const { guest } = await createSchool();
    expect(
      await guest.call('GET /api/consumer-oc/AgreementApp/GetLogoutAgreementInfo'),
    ).toMatchObject({
      title: '账号注销须知',
      content: expect.stringContaining('无法恢复'),
    });
  });
});

describe('merging two accounts', () => {
  test('staff find the twin, see what moves, and the better of each is kept', async () => {
    const school = await createSchool();
    const clerk = await school.staff(['learners.manage', 'audit.view']);
    const [kept, absorbed] = [await school.learner(), await school.learner({ name: '张三' })];
    const { course, lessons } = await makeCourse(school, [VIDEO, VIDEO]);
    await enrol(school, kept, course, {
      source: 'code',
      sourceId: 'A',
      expiresAt: new Date('2027-06-01'),
    });
    await enrol(school, absorbed, course, { source: 'code', sourceId: 'A', expiresAt: null });
    await watch(absorbed, lessons[0], 95);
    await watch(absorbed, lessons[1], 10);
    await watch(kept, lessons[0], 20);
    await link(school, kept, { openId: 'kept', unionId: 'one' });
    await link(school, absorbed, { openId: 'clashing' });
    await link(school, absorbed, {
      provider: 'wechat-official',
      appId: 'web',
      openId: 'moved',
      unionId: 'one',
    });
    for (const { userId } of [kept, absorbed])
      await school.run(() => rememberKeyword(userId, '会计'));

    const input = merging(kept, absorbed);
    expect(
      await clerk.call('GET /api/admin/learners/{id}/duplicates', { params: input.params }),
    ).toMatchObject([{ id: absorbed.userId, phone: '137****0003' }]);
    const { lines } = await clerk.call(PREVIEW, { ...input, body: undefined });
    expect(lines.map(({ label, count, clashCount }) => [label, count, clashCount])).toEqual([
      ['账号资料', 1, 1],
      ['第三方账号绑定', 2, 1],
      ['开通的课程', 1, 1],
      ['课时进度', 2, 1],
      ['每日学习时长', 1, 1],
      ['搜索历史', 1, 1],
    ]);
    await clerk.call(MERGE, input);
    await server.drainJobs();

    expect((await absorbed.attempt(ME)).status).toBe(401);
    expect(await kept.call(ME)).toMatchObject({ name: '张三', phone: kept.phone });
    expect(await tablesHolding(school, absorbed.userId)).toEqual(['accounts']);
    expect((await kept.call(CHECK)).losses).toEqual(['《会计入门》（长期有效）']);
    expect(await learnerCountOf(school, course)).toBe(1);
    const records = await select(school, lessonRecords);
    expect(records.find(({ lessonId }) => lessonId === lessons[0].id)).toMatchObject({
      percent: 100,
      finishedAt: expect.any(Date),
      studiedMs: 115_000,
      positionMs: 20_000,
    });
    expect(await select(school, studyDays)).toMatchObject([{ studiedMs: 125_000 }]);
    expect((await select(school, identities)).map(({ openId }) => openId).toSorted()).toEqual([
      'kept',
      'moved',
    ]);
    expect(await auditOf(clerk)).toMatchObject([
      { action: '合并学员账号', target: '张三 → 学员0002' },
    ]);
    expect((await clerk.attempt(MERGE, input)).status).toBe(404);

    await close(school, kept);
    expect(await tablesHolding(school, '张三')).toEqual([]);
  });

  test('staff, frozen, the same and another school’s accounts are refused', async () => {
    const [school, otherSchool] = [await createSchool(), await createSchool()];
    const [owner, clerk] = [await school.owner(), await school.staff(['learners.manage'])];
    const [learner, frozen] = [await school.learner(), await school.learner()];
    await school.run(() => freezeAccount(frozen.userId));
    const refusal = async (kept, absorbed) =>
      (await clerk.attempt(MERGE, merging(kept, absorbed))).msg;

    expect(await refusal(learner, owner)).toContain('员工账号');
    expect(await refusal(owner, learner)).toContain('员工账号');
    expect(await refusal(learner, frozen)).toContain('已冻结');
    expect(await refusal(learner, learner)).toBe('请选择另一个账号');
    expect(await refusal(learner, await otherSchool.learner())).toBe('账号不存在');
    expect((await learner.attempt(ME)).status).toBe(200);
  });
});

test('staff replace a lost phone, but not a colleague’s nor with a taken one', async () => {
  const school = await createSchool();
  const [owner, learner] = [await school.owner(), await school.learner({ name: '张三' })];
  const change = ({ userId: id }, phone) =>
    owner.attempt(PHONE, { params: { id }, body: { phone } });
  expect((await change(await school.staff(), '13600001234')).status).toBe(403);
  expect((await change(learner, owner.phone)).msg).toContain('合并账号');

  expect((await change(learner, '13600001234')).status).toBe(200);
  expect((await learner.attempt(ME)).status).toBe(401);
  expect((await school.logIn('13600001234')).userId).toBe(learner.userId);
  expect(await auditOf(owner)).toMatchObject([{ action: '更换学员手机号', target: '张三' }]);
});

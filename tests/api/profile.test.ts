import sharp from 'sharp';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

const MY_PROFILE = 'GET /api/consumer-uc/User/GetMyProfile';
const UPDATE = 'PUT /api/consumer-uc/User/Update';
const UPLOAD = 'POST /api/consumer-uc/upload/CreateInsideAsync';
const LIMITS = 'POST /api/Res/GetConfig';

const asFile = (body) => ({ body, headers: { 'content-type': 'application/octet-stream' } });
const picture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: '#2380FF' } })
    .png()
    .toBuffer();

async function listWord(owner, lines, action) {
  await owner.call('POST /api/admin/moderation/words', { body: { lines, action } });
}

async function approveAll(owner) {
  const { items } = await owner.call('GET /api/admin/moderation/reviews');
  const ids = items.map(({ id }) => id);
  if (ids.length > 0)
    await owner.call('POST /api/admin/moderation/reviews/approve', { body: { ids } });
}

describe('changing a profile', () => {
  test('each part is saved without touching the others, or anyone else’s', async () => {
    const school = await server.createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const parts = { name: '阿🙂', signature: '<b>加油</b>', sex: 0, birthday: '2000-02-29' };
    for (const [part, value] of Object.entries(parts)) {
      await learner.call(UPDATE, { body: { [part]: value } });
    }
    expect(await learner.call(MY_PROFILE)).toMatchObject(parts);
    expect(await other.call(MY_PROFILE)).toMatchObject({ signature: '', birthday: null });

    const cleared = { signature: '', sex: null, birthday: null };
    await learner.call(UPDATE, { body: cleared });
    expect(await learner.call(MY_PROFILE)).toMatchObject({ ...cleared, name: '阿🙂' });
  });

  test.each([
    ['name', '  '],
    ['name', '长'.repeat(21)],
    ['signature', '长'.repeat(61)],
    ['birthday', '2027-03-02'],
    ['birthday', '1899-12-31'],
    ['birthday', '2001-02-29'],
  ])('a %s of "%s" is refused by name', async (part, value) => {
    const learner = await (await server.createSchool()).learner();
    const { status, data } = await learner.attempt(UPDATE, { body: { [part]: value } });
    expect([status, Object.keys(data.fields)]).toEqual([400, [part]]);
  });

  test('neither a guest nor another person can change it', async () => {
    const school = await server.createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const body = { userId: learner.userId, sex: 1 };
    expect((await school.guest.attempt(UPDATE, { body })).status).toBe(401);
    expect((await other.attempt(UPDATE, { body })).status).toBe(403);
  });

  test('a banned word is refused and changes nothing', async () => {
    const school = await server.createSchool();
    const learner = await school.learner({ name: '原名' });
    await listWord(await school.owner(), '代考', 'reject');
    const refusal = await learner.attempt(UPDATE, { body: { name: '专业代考', sex: 1 } });
    expect(refusal.data.fields.name).toContain('代考');
    expect(await learner.call(MY_PROFILE)).toMatchObject({ name: '原名', sex: null });
  });

  test('a doubtful name waits until staff approve it', async () => {
    const school = await server.createSchool();
    const [learner, owner] = [await school.learner({ name: '原名' }), await school.owner()];
    await listWord(owner, '押题', 'review');
    expect(await learner.call(UPDATE, { body: { name: '押题王' } })).toEqual({
      isAwaitingReview: true,
    });
    expect(await learner.call(MY_PROFILE)).toMatchObject({
      name: '原名',
      awaitingReview: { name: '押题王' },
    });

    await approveAll(owner);
    expect(await learner.call(MY_PROFILE)).toMatchObject({
      name: '押题王',
      awaitingReview: { name: null },
    });
  });

  test('going back to the present text takes the waiting one out of the queue', async () => {
    const school = await server.createSchool();
    const [learner, owner] = [await school.learner({ name: '原名' }), await school.owner()];
    await listWord(owner, '押题', 'review');
    await learner.call(UPDATE, { body: { name: '押题王', signature: '押题' } });
    await learner.call(UPDATE, { body: { name: '原名', signature: '' } });
    expect((await owner.call('GET /api/admin/moderation/reviews')).total).toBe(0);
  });
});

describe('uploading an image', () => {
  test('it becomes the uploader’s avatar, and nobody else’s', async () => {
    const school = await server.createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const stranger = await (await server.createSchool()).learner();
    const { id: avatarId } = await learner.call(UPLOAD, asFile(await picture()));
    for (const person of [other, stranger]) {
      expect((await person.attempt(UPDATE, { body: { avatarId } })).msg).toContain('请重新上传');
    }

    await learner.call(UPDATE, { body: { avatarId } });
    await approveAll(await school.owner());
    expect(await learner.call('GET /api/consumer-uc/User/GetById')).toMatchObject({ avatarId });
  });

  test('a guest, another kind of file and one over the stated size are refused', async () => {
    const school = await server.createSchool();
    const learner = await school.learner();
    const { maxImageBytes } = await school.guest.call(LIMITS);
    expect((await school.guest.attempt(UPLOAD, asFile(await picture()))).status).toBe(401);
    expect((await learner.attempt(UPLOAD, asFile('<svg></svg>'))).status).toBe(400);
    expect(await learner.attempt(UPLOAD, asFile(Buffer.alloc(maxImageBytes + 1)))).toMatchObject({
      status: 413,
      msg: '图片不能超过 10 MB',
    });
  });

  test('the stated daily number is all that one person gets', async () => {
    const school = await server.createSchool();
    const learner = await school.learner();
    const { uploadsPerDay } = await learner.call(LIMITS);
    for (let sent = 0; sent < uploadsPerDay; sent++) {
      expect((await learner.attempt(UPLOAD, asFile('x'))).status).toBe(400);
    }
    const file = asFile(await picture());
    expect((await learner.attempt(UPLOAD, file)).msg).toContain(`${uploadsPerDay} 张`);
    await (await school.learner()).call(UPLOAD, file);
    server.clock.advance(DAY_MS);
    await learner.call(UPLOAD, file);
  });
});

test.each(['GetByPhone', 'GetByAccount'])(
  '%s tells a taken phone from a free one to nobody',
  async (name) => {
    const school = await server.createSchool();
    const [learner, other] = [await school.learner(), await school.learner()];
    const ask = (caller, phone) =>
      caller.call(`GET /api/consumer-uc/User/${name}`, { query: { phone } });
    expect(await ask(learner, learner.phone)).toEqual({ isMine: true });
    for (const caller of [other, school.guest]) {
      expect(await ask(caller, learner.phone)).toEqual({ isMine: false });
      expect(await ask(caller, '13600000000')).toEqual({ isMine: false });
    }
  },
);

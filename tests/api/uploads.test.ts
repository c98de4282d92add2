import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Upload } from 'tus-js-client';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { finishUpload, sendPart, startUpload, uploadWhole } from '@tests/support/api/uploads';
import { cutShort, picture } from '@tests/support/media/fixtures';
import { LECTURE_FILE } from '@tests/support/product/own-school';

const server = setUpServer();
const LECTURE = fs.readFileSync(LECTURE_FILE);
const HEAD = 'HEAD /api/admin/uploads/{id}';
const FINISH = 'POST /api/admin/uploads/{id}/finish';

const inData = (...names) => path.join(server.runtime.config.dataDir, ...names);
const partsOf = (school) => fs.readdirSync(inData('uploads', school.id));
const offsetOf = async (staff, id) =>
  Number((await staff.send(HEAD, { params: { id } })).headers['upload-offset']);

async function halfSent() {
  const school = await server.createSchool();
  const owner = await school.owner();
  const { id } = await startUpload(owner, '第1讲.mp4', LECTURE.length);
  await sendPart(owner, id, 0, LECTURE.subarray(0, 1000));
  return { school, owner, id };
}

test('an upload carries on from the offset that the server holds, and is kept without a copy', async () => {
  const { school, owner, id } = await halfSent();
  expect(await offsetOf(owner, id)).toBe(1000);
  const rest = await sendPart(owner, id, 1000, LECTURE.subarray(1000));
  expect(rest.statusCode).toBe(204);
  expect(rest.headers).toMatchObject({ 'tus-resumable': '1.0.0' });
  const part = fs.statSync(inData('uploads', school.id, id));

  const file = await finishUpload(owner, id);

  const sha256 = createHash('sha256').update(LECTURE).digest('hex');
  expect(file).toMatchObject({ name: '第1讲.mp4', kind: 'video', sha256, problem: null });
  expect(file.durationMs).toBeGreaterThan(1000);
  expect(fs.statSync(inData('files', school.id, sha256.slice(0, 2), sha256)).ino).toBe(part.ino);
  expect(partsOf(school)).toEqual([]);
  expect(await owner.call('GET /api/admin/files/{id}', { params: { id: file.id } })).toEqual(file);
});

test('the stock tus client uploads in several parts', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const origin = await server.app.listen({ host: '127.0.0.1', port: 0 });
  const headers = await owner.headers();

  const address = await new Promise((resolve, onError) => {
    const upload = new Upload(LECTURE, {
      endpoint: `${origin}/api/admin/uploads`,
      headers,
      chunkSize: 100_000,
      metadata: { filename: '第1讲 😀.mp4' },
      onSuccess: () => resolve(upload.url),
      onError,
    });
    upload.start();
  });

  const file = await finishUpload(owner, path.basename(address));
  expect(file).toMatchObject({ name: '第1讲 😀.mp4', sizeBytes: LECTURE.length });
});

test('finishing at once or again gives the one same file', async () => {
  const { owner, id } = await halfSent();
  await sendPart(owner, id, 1000, LECTURE.subarray(1000));
  const [first, second] = await Promise.all([finishUpload(owner, id), finishUpload(owner, id)]);
  expect([second, await finishUpload(owner, id)]).toEqual([first, first]);
  expect(await offsetOf(owner, id)).toBe(LECTURE.length);
});

test('a wrong offset, surplus bytes and an early finish are refused, and lose nothing', async () => {
  const { owner, id } = await halfSent();
  expect((await sendPart(owner, id, 0, LECTURE)).statusCode).toBe(409);
  expect((await sendPart(owner, id, 2000, LECTURE.subarray(2000))).statusCode).toBe(409);
  expect((await sendPart(owner, id, 1000, LECTURE)).statusCode).toBe(413);
  expect(await owner.attempt(FINISH, { params: { id } })).toMatchObject({ msg: '文件还没有传完' });
  expect(await offsetOf(owner, id)).toBe(1000);
});

test.each([
  ['长课.mp4', 9 * 1024 ** 3, 'private', '视频不能超过 8 GB'],
  ['封面.mp4', 31 * 1024 ** 2, 'public', '图片不能超过 30 MB'],
  ['空.mp4', 0, 'private', '文件是空的'],
  ['课.mp4', -1, 'private', '请求头 Upload-Length 须为字节数'],
])('%s of %d bytes is refused before a byte is sent', async (name, size, visibility, msg) => {
  const owner = await (await server.createSchool()).owner();
  const { response } = await startUpload(owner, name, size, visibility);
  expect(response.json().msg).toBe(msg);
});

test('a file that phones cannot play is refused with its reason each time, and not kept', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const bytes = cutShort(LECTURE);
  const { id } = await startUpload(owner, '半截.mp4', bytes.length);
  await sendPart(owner, id, 0, bytes);

  const refusal = await owner.attempt(FINISH, { params: { id } });
  expect(refusal).toMatchObject({ status: 400, msg: expect.stringContaining('不完整') });
  expect(await owner.attempt(FINISH, { params: { id } })).toEqual(refusal);
  expect(partsOf(school)).toEqual([]);
});

test('a public image can be shown to anyone', async () => {
  const school = await server.createSchool();
  const bytes = await picture().png().toBuffer();
  const { id } = await uploadWhole(await school.owner(), '封面.png', bytes, 'public');
  const image = await school.anonymous.send('GET /api/Res/imageFile/{id}', { params: { id } });
  expect(image.headers['content-type']).toBe('image/png');
});

test('neither a colleague nor another school can see, extend, finish or end an upload', async () => {
  const { school, owner, id } = await halfSent();
  const others = [await school.staff(['courses.all']), await (await server.createSchool()).owner()];
  for (const other of others) {
    for (const call of [HEAD, FINISH, 'DELETE /api/admin/uploads/{id}']) {
      expect((await other.send(call, { params: { id } })).statusCode).toBe(404);
    }
    expect((await sendPart(other, id, 1000, LECTURE.subarray(1000))).statusCode).toBe(404);
  }
  expect(await offsetOf(owner, id)).toBe(1000);
});

test('cancelling removes what had arrived', async () => {
  const { school, owner, id } = await halfSent();
  await owner.send('DELETE /api/admin/uploads/{id}', { params: { id } });
  expect((await owner.send(HEAD, { params: { id } })).statusCode).toBe(404);
  expect(partsOf(school)).toEqual([]);
});

test('a part is swept three days after its last bytes', async () => {
  const { school, owner, id } = await halfSent();
  server.clock.advance(2 * DAY_MS);
  await sendPart(owner, id, 1000, LECTURE.subarray(1000, 2000));
  server.clock.advance(2 * DAY_MS);
  await server.sweep('uploads.expired');
  expect(partsOf(school)).toEqual([id]);

  server.clock.advance(DAY_MS);
  await server.sweep('uploads.expired');
  expect(partsOf(school)).toEqual([]);
});

import { randomBytes } from 'node:crypto';
import { buffer, text } from 'node:stream/consumers';
import { storageFor } from '@server/providers/storage';
import { readConfig } from '@server/runtime/config';
import { setUpFolders } from '@tests/support/media/fixtures';
import { startS3StandIn } from '@tests/support/media/s3-stand-in';

const makeFolder = setUpFolders();
const localFile = (content) => `${makeFolder({ draft: content })}/draft`;
const BIG = randomBytes(17 * 1024 * 1024);

let s3;
beforeEach(async () => (s3 = await startS3StandIn()));
afterEach(() => s3.close());

const openS3 = (changes = {}) => storageFor(readConfig({ ...s3.environment, ...changes }));
const openDisk = () => storageFor(readConfig({ DATA_DIR: makeFolder({}) }));

describe.each([
  ['the disk', openDisk],
  ['S3', openS3],
])('%s', (_name, open) => {
  test('gives back a file whole, or a range of it', async () => {
    const storage = open();
    await storage.put('school/ab/key', localFile('0123456789'));
    expect(await text(await storage.read('school/ab/key'))).toBe('0123456789');
    expect(await text(await storage.read('school/ab/key', { start: 2, end: 4 }))).toBe('234');
  });

  test('keeps a file larger than one part', async () => {
    const storage = open();
    await storage.put('big', localFile(BIG));
    expect(BIG.equals(await buffer(await storage.read('big')))).toBe(true);
  });

  test('has nothing under an unknown key', async () => {
    expect(await open().read('unknown')).toBeNull();
  });
});

test('a wrong secret is reported with the store’s cause', async () => {
  const storage = openS3({ S3_SECRET_ACCESS_KEY: 'wrong' });
  await expect(storage.put('key', localFile('x'))).rejects.toThrow('SignatureDoesNotMatch');
});

test('a passing failure is tried again', async () => {
  const failures = [503];
  s3.interfere = () => failures.pop();
  await openS3().put('key', localFile('x'));
  expect(String(s3.objects.get('/bucket/key'))).toBe('x');
});

test('a store that never answers times out', async () => {
  s3.interfere = () => 'silence';
  await expect(openS3({ S3_TIMEOUT_SECONDS: '0.05' }).read('key')).rejects.toThrow('timeout');
});

test('an upload whose completion fails inside a 200 leaves neither object nor parts', async () => {
  s3.interfere = ({ method, url }) => method === 'POST' && url.includes('uploadId') && 200;
  await expect(openS3().put('big', localFile(BIG))).rejects.toThrow('InternalError');
  expect([s3.objects.size, s3.uploads.size]).toEqual([0, 0]);
});

test('half of the S3 settings is an error that names the rest', () => {
  expect(() => openS3({ S3_SECRET_ACCESS_KEY: '' })).toThrow('S3_SECRET_ACCESS_KEY');
});

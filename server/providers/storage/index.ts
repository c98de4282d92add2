import path from 'node:path';
import { z } from 'zod';
import { readSettings, type Config } from '@server/runtime/config';
import { DiskStorage } from './disk-storage';
import { S3Storage } from './s3-storage';
import type { FileStorage } from './storage';

export { DiskStorage };
export type { ByteRange, FileStorage } from './storage';

const s3SettingsSchema = z.object({
  S3_BUCKET_URL: z.url({ protocol: /^https?$/, error: 'must be the bucket’s http(s) address' }),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string('is needed to use S3'),
  S3_SECRET_ACCESS_KEY: z.string('is needed to use S3'),
  S3_TIMEOUT_SECONDS: z.coerce.number('must be a number').positive().max(3600).default(120),
});

const storages = new WeakMap<Config, FileStorage>();

function openStorage({ dataDir, environment }: Config): FileStorage {
  // Half of the settings is a mistake to report, not a reason to fall back to the disk.
  const wantsS3 = Object.keys(s3SettingsSchema.shape).some((name) => environment[name]);
  if (!wantsS3) return new DiskStorage(path.join(dataDir, 'files'));

  const settings = readSettings(s3SettingsSchema, environment);
  return new S3Storage({
    bucketUrl: settings.S3_BUCKET_URL.replace(/\/+$/, ''),
    region: settings.S3_REGION,
    accessKeyId: settings.S3_ACCESS_KEY_ID,
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
    timeoutMs: settings.S3_TIMEOUT_SECONDS * 1000,
  });
}

/** The installation's storage. Throws if its settings are wrong. */
export function storageFor(config: Config): FileStorage {
  const storage = storages.get(config) ?? openStorage(config);
  storages.set(config, storage);
  return storage;
}

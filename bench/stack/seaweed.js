const fs = require('node:fs');
const { AwsClient } = require('aws4fetch');
const { freePorts } = require('./scratch');

const KEYS = { accessKey: 'bench', secretKey: 'bench-secret-key' };
const PARTS = ['master', 'volume', 'filer', 's3'];

/**
 * SeaweedFS with one bucket. Gives the settings that point Wangxiao at it.
 * @param {import('./scratch').Scratch} scratch
 */
async function startSeaweed(scratch) {
  const ports = await freePorts(2 * PARTS.length);
  const identity = { name: 'bench', credentials: [KEYS], actions: ['Admin', 'Read', 'Write'] };
  fs.mkdirSync(scratch.path('seaweed'));
  fs.writeFileSync(scratch.path('s3.json'), JSON.stringify({ identities: [identity] }));
  const server = scratch.start(process.env.WEED ?? 'weed', [
    ...[
      'server',
      '-ip=127.0.0.1',
      '-dir=seaweed',
      '-master.volumeSizeLimitMB=64',
      '-volume.max=20',
    ],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', '-master.raftHashicorp'],
    ...PARTS.flatMap((part, index) => [
      `-${part}.port=${ports[2 * index]}`,
      `-${part}.port.grpc=${ports[2 * index + 1]}`,
    ]),
    ...['filer', 's3'].map((part) => `-${part}.localSocket=${scratch.path(`${part}.sock`)}`),
  ]);

  const bucket = `http://127.0.0.1:${ports.at(-2)}/wangxiao`;
  const client = new AwsClient({
    accessKeyId: KEYS.accessKey,
    secretAccessKey: KEYS.secretKey,
    service: 's3',
    retries: 0,
  });
  await server.until(async () => (await client.fetch(bucket, { method: 'PUT' })).ok);
  return {
    S3_BUCKET_URL: bucket,
    S3_ACCESS_KEY_ID: KEYS.accessKey,
    S3_SECRET_ACCESS_KEY: KEYS.secretKey,
  };
}

module.exports = { startSeaweed };

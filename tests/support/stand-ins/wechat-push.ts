import { createCipheriv, createHash, randomBytes } from 'node:crypto';

const PADDING_BLOCK_BYTES = 32;

export const signPush = (...parts: string[]) =>
  createHash('sha1').update(parts.sort().join('')).digest('hex');

/** Seals a message as WeChat does in safe mode, with none of the product's code. */
export function sealPush(message: string, { pushKey, appId }, random = randomBytes(16)) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(message));
  const plain = Buffer.concat([random, length, Buffer.from(message + appId)]);
  const padding = PADDING_BLOCK_BYTES - (plain.length % PADDING_BLOCK_BYTES);
  const key = Buffer.from(`${pushKey}=`, 'base64');
  const cipher = createCipheriv('aes-256-cbc', key, key.subarray(0, 16)).setAutoPadding(false);
  const padded = Buffer.concat([plain, Buffer.alloc(padding, padding)]);
  return Buffer.concat([cipher.update(padded), cipher.final()]).toString('base64');
}

/** The request by which WeChat pushes a message to a school, in the form of `app.inject`. */
export function pushRequest(schoolId: string, message: object, app) {
  const [timestamp, nonce] = ['1714112445', '415670741'];
  const Encrypt = sealPush(JSON.stringify(message), app);
  const query = new URLSearchParams({
    signature: signPush(app.pushToken, timestamp, nonce),
    timestamp,
    nonce,
    encrypt_type: 'aes',
    msg_signature: signPush(app.pushToken, timestamp, nonce, Encrypt),
  });
  return {
    method: 'POST',
    url: `/api/platforms/${schoolId}/wechat-mini/push?${query}`,
    headers: { 'content-type': 'application/json' },
    payload: JSON.stringify({ ToUserName: 'gh_stand_in', Encrypt }),
  };
}

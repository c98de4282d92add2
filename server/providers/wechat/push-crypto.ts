import { createDecipheriv, createHash } from 'node:crypto';

const IV_BYTES = 16;
const RANDOM_BYTES = 16;
const MESSAGE_START = RANDOM_BYTES + 4;

export function pushSignature(parts: readonly string[]): string {
  return createHash('sha1')
    .update([...parts].sort().join(''))
    .digest('hex');
}

/** The message in a safe-mode push, or undefined when it was sealed for another key or app. */
export function decryptPush(
  encrypted: string,
  { pushKey, appId }: { pushKey: string; appId: string },
): string | undefined {
  const sealed = Buffer.from(encrypted, 'base64');
  if (sealed.length < MESSAGE_START || sealed.length % IV_BYTES !== 0) return undefined;

  const key = Buffer.from(`${pushKey}=`, 'base64');
  // WeChat pads to 32 bytes, which OpenSSL would refuse.
  const decipher = createDecipheriv('aes-256-cbc', key, key.subarray(0, IV_BYTES));
  decipher.setAutoPadding(false);
  const padded = Buffer.concat([decipher.update(sealed), decipher.final()]);

  const messageEnd = MESSAGE_START + padded.readUInt32BE(RANDOM_BYTES);
  const paddingStart = padded.length - padded.readUInt8(padded.length - 1);
  if (padded.toString('utf8', messageEnd, paddingStart) !== appId) return undefined;
  return padded.toString('utf8', MESSAGE_START, messageEnd);
}

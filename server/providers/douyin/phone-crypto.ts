import { constants, createPrivateKey, privateDecrypt, type KeyObject } from 'node:crypto';
import type { z } from 'zod';
import { phoneInfoSchema } from '../platform/answers';
import { PlatformFailure } from '../platform/failures';
import { DOUYIN } from './api';

/** PKCS#1 v1.5 is 0x00, 0x02, at least eight bytes that are not zero, 0x00, then the message. */
const BLOCK_TYPE = 2;
const MIN_SEPARATOR_INDEX = 10;

const wrongKey = (): PlatformFailure => new PlatformFailure(DOUYIN.name, 'wrong-private-key');

export function readPrivateKey(pem = ''): KeyObject {
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'rsa') return key;
  } catch {
    // OpenSSL's own words would mean nothing to staff.
  }
  throw wrongKey();
}

/**
 * Node 20 refuses this padding, since unpadding a stranger's ciphertext can leak the key. So this
 * is only for ciphertext that we fetched from Douyin ourselves.
 */
function decrypt(ciphertext: Buffer, key: KeyObject): string {
  const block = privateDecrypt({ key, padding: constants.RSA_NO_PADDING }, ciphertext);
  const separatorIndex = block.indexOf(0, 2);
  if (block.readUInt16BE(0) !== BLOCK_TYPE || separatorIndex < MIN_SEPARATOR_INDEX) {
    throw new Error('The block has no PKCS#1 v1.5 padding');
  }
  return block.toString('utf8', separatorIndex + 1);
}

export function decryptPhoneInfo(base64: string, key: KeyObject): z.output<typeof phoneInfoSchema> {
  try {
    return phoneInfoSchema.parse(JSON.parse(decrypt(Buffer.from(base64, 'base64'), key)));
  } catch {
    throw wrongKey();
  }
}

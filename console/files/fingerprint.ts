// Not `crypto.subtle`, which a school on a plain http address does not have.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { fingerprintRanges } from '@contract/file-fingerprint';

/** The same value that the server computes for a file on its own disk. */
export async function fingerprintOf(file: Blob): Promise<string> {
  const hash = sha256.create().update(String(file.size));
  for (const { start, end } of fingerprintRanges(file.size)) {
    hash.update(new Uint8Array(await file.slice(start, end).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

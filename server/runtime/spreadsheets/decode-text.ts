const SNIFFED_BYTES = 4096;

/** UTF-16 without a byte order mark shows in the zero half of each digit and line break. */
function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!start.includes(0)) return ['utf-8', 'gb18030'];
  return [zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be'];
}

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

const isControlCharacter = (character: string): boolean => character < '\t';

/** Reads UTF-8, GBK or UTF-16. Null when the bytes are not text in any of them. */
export function decodeText(bytes: Uint8Array): string | null {
  for (const encoding of likelyEncodings(bytes)) {
    const text = decodeAs(encoding, bytes);
    if (text === null) continue;
    if (Array.from(text.slice(0, SNIFFED_BYTES)).some(isControlCharacter)) return null;
    // DOS programs end a file with Ctrl-Z.
    return text.endsWith('\x1a') ? text.slice(0, -1) : text;
  }
  return null;
}

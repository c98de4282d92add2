/** Tabs, line ends, form feeds and DOS's end-of-file mark are the controls that text may hold. */
const BINARY = /[^\P{Cc}\t\n\v\f\r\cZ]/u;

function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  // Without a mark, UTF-16 shows in the zero half of its digits and line ends.
  const zerosAt = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (bytes.includes(0)) return [zerosAt(1) >= zerosAt(0) ? 'utf-16le' : 'utf-16be'];
  // GB18030 includes GBK, which Notepad on a Chinese Windows calls ANSI.
  return ['utf-8', 'gb18030'];
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if ((error as Error).name === 'TypeError') return undefined;
    throw error;
  }
}

/** The text with `\n` line ends, or undefined for bytes that are no text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  for (const encoding of likelyEncodings(bytes)) {
    const text = decodeAs(encoding, bytes);
    if (text === undefined || BINARY.test(text)) continue;
    return text.replace(/\r\n?/g, '\n').replace(/^\uFEFF|\cZ/g, '');
  }
  return undefined;
}

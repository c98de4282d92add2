const SAMPLE_BYTES = 256 * 1024;

/**
 * A fingerprint recognises a file under another name without reading all of it. It is the SHA-256
 * of the size in decimal digits, followed by these ranges. `end` is exclusive.
 */
export function fingerprintRanges(sizeBytes: number): { start: number; end: number }[] {
  const lastStart = Math.max(0, sizeBytes - SAMPLE_BYTES);
  const starts = new Set([0, Math.floor(lastStart / 2), lastStart]);
  return [...starts].map((start) => ({ start, end: start + SAMPLE_BYTES }));
}

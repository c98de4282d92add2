/** Players count in seconds, and answer NaN or Infinity for a length that they do not know. */
export function toMs(seconds: number): number {
  return Number.isFinite(seconds) ? Math.max(0, Math.round(seconds * 1000)) : 0;
}

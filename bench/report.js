const print = (/** @type {string} */ line) => void process.stdout.write(`${line}\n`);

/** @type {(values: number[], share: number) => number} */
function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

const median = (/** @type {number[]} */ values) => percentile(values, 0.5);

/** @param {number[]} times */
function describeTimes(times) {
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(times, share).toFixed(0));
  return `median ${p50} ms, p95 ${p95} ms, p99 ${p99} ms (${times.length})`;
}

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** Prints a figure beside its target. @type {(isMet: boolean, line: string) => void} */
const verdict = (isMet, line) => print(`${isMet ? 'met   ' : 'MISSED'} ${line}`);

module.exports = { describeTimes, kilobytes, median, percentile, print, verdict };

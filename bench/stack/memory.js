const fs = require('node:fs');

/** @type {(pid: number | string) => string[]} */
function family(pid) {
  const children = fs
    .readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter(Boolean);
  return [String(pid), ...children];
}

/** Shared pages are divided among their users, so PostgreSQL's buffers count once. Linux only. */
function megabytesOf(/** @type {number} */ pid) {
  try {
    const sizes = family(pid).map(
      (member) => /Pss:\s+(\d+)/.exec(fs.readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'))?.[1],
    );
    return sizes.reduce((total, size) => total + Number(size ?? 0), 0) / 1024;
  } catch {
    // It has just been killed.
    return 0;
  }
}

/**
 * Follows each part's peak until the returned function is called, which describes them.
 * @param {() => Record<string, number>} listPids
 */
function watchMemory(listPids) {
  /** @type {Record<string, number>} */
  const peaks = {};
  const timer = setInterval(() => {
    for (const [name, pid] of Object.entries(listPids()))
      peaks[name] = Math.max(peaks[name] ?? 0, megabytesOf(pid));
  }, 5000).unref();
  return () => {
    clearInterval(timer);
    return Object.entries(peaks)
      .map(([name, peak]) => `${name} ${peak.toFixed(0)} MB`)
      .join(', ');
  };
}

module.exports = { watchMemory };

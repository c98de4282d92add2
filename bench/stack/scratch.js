const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

/** Whatever happens to the benchmark, nothing that it started outlives this. */
const TIME_LIMIT_MS = 30 * 60_000;
const READY_WITHIN_MS = 180_000;

/** A temporary folder and the programs that run in it, all on loopback. */
class Scratch {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-bench-'));
  /** @type {(() => unknown)[]} */
  #cleanUps = [];

  constructor() {
    // PostgreSQL and nginx's workers run as users of their own.
    fs.chmodSync(this.folder, 0o755);
  }

  /** @param {string} name */
  path = (name) => path.join(this.folder, name);

  /** @param {() => unknown} cleanUp */
  afterwards(cleanUp) {
    this.#cleanUps.unshift(cleanUp);
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @param {import('node:child_process').SpawnOptions} [options]
   */
  start(command, args, { killSignal = 'SIGKILL', ...options } = {}) {
    const child = spawn(command, args, {
      cwd: this.folder,
      timeout: TIME_LIMIT_MS,
      killSignal,
      ...options,
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (text) => (log = (log + text).slice(-20_000)));
    const ended = once(child, 'exit').catch((error) => (log += error.message));
    let hasEnded = false;
    void ended.then(() => (hasEnded = true));
    const end = async () => void (child.kill(killSignal), await ended);
    this.afterwards(end);

    /** @param {() => unknown} isReady */
    async function until(isReady) {
      const deadline = Date.now() + READY_WITHIN_MS;
      while (
        !(await Promise.resolve()
          .then(isReady)
          .catch(() => false))
      ) {
        if (hasEnded || Date.now() > deadline) throw new Error(`${command} did not start:\n${log}`);
        await sleep(20);
      }
    }
    return { pid: child.pid, end, until, log: () => log };
  }

  async close() {
    for (const cleanUp of this.#cleanUps) await cleanUp();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

/** @type {<Result>(work: (scratch: Scratch) => Promise<Result>) => Promise<Result>} */
async function withScratch(work) {
  const scratch = new Scratch();
  // One of a crowd may fail while nobody awaits them, which would end the process uncleanly.
  const over = new AbortController();
  const strayFailure = once(process, 'unhandledRejection', { signal: over.signal }).then(
    ([error]) => Promise.reject(error),
  );
  try {
    return await Promise.race([work(scratch), strayFailure]);
  } finally {
    await scratch.close();
    over.abort();
  }
}

/** All different, since each is held until the last is found. @param {number} count */
async function freePorts(count) {
  const probes = Array.from({ length: count }, () => net.createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

module.exports = { freePorts, Scratch, withScratch };

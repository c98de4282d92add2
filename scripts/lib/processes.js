const { spawn } = require('node:child_process');
const os = require('node:os');
const { ROOT, report } = require('./project');

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a program to its end, passing our signals on to it.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<{ exitCode: number, stdout: string, output: string }>} What it printed is
 *   collected only from streams that are piped.
 */
function run(command, args, options) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const stdout = [];
  const output = [];
  child.stdout?.on('data', (chunk) => stdout.push(chunk));
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => output.push(chunk));
  }

  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) =>
      resolve({
        exitCode: code ?? 128 + os.constants.signals[signal],
        stdout: Buffer.concat(stdout).toString(),
        output: Buffer.concat(output).toString(),
      }),
    );
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, forward)));
}

/**
 * Runs a program silently. If it fails, the error holds everything it printed.
 * @param {string} description
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
async function runQuietly(description, command, args, options) {
  const result = await run(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  if (result.exitCode === 0) return result;
  throw new Error(
    `${result.output}\n${description} failed with exit code ${result.exitCode}.`.trim(),
  );
}

/**
 * A script's frame: its result is the exit code, and an error is reported without a stack.
 * @param {(args: string[]) => Promise<number | void>} main
 */
function runScript(main) {
  main(process.argv.slice(2)).then(
    (exitCode) => {
      if (exitCode) process.exitCode = exitCode;
    },
    (error) => {
      report(error.message);
      process.exitCode = 1;
    },
  );
}

module.exports = { run, runQuietly, runScript };

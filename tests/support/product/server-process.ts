import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SERVER_ENTRY } from '../../../scripts/build/targets';

export type Settings = Record<string, string>;

/** Only these reach the product, so that a test never meets the developer's own database. */
const INHERITED = ['PATH', 'SystemRoot', 'TEMP', 'TMP', 'TMPDIR', 'APP_CALLS_LOG'];

/** A test's database lives too briefly to repay optimising its WebAssembly. */
const QUICK_START = '--liftoff-only';

/** `WANGXIAO_BIN` names an installed package's command, to test in place of the checkout's build. */
const ENTRY = process.env.WANGXIAO_BIN ?? SERVER_ENTRY;

/** `APP_CALLS_LOG` names a file that gathers the app's requests. */
const RECORDER = process.env.APP_CALLS_LOG
  ? ['--require', require.resolve('./record-app-calls')]
  : [];

function spawnCli(args: string[], settings: Settings, cwd?: string) {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  const child = spawn(process.execPath, [QUICK_START, ...RECORDER, ENTRY, ...args], {
    cwd,
    env: { ...inherited, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => (printed[stream] += text));
  }
  const ended = once(child, 'close').then(([exitCode]) => ({ exitCode, ...printed }));
  return { child, printed, ended };
}

/** Runs a `wangxiao` command to its end. */
export const runCli = (args: string[], settings: Settings = {}, cwd?: string) =>
  spawnCli(args, settings, cwd).ended;

/** Runs `wangxiao serve` until it is ready. If it ends instead, the error holds what it said. */
export async function startServer(settings: Settings) {
  const { child, printed, ended } = spawnCli(['serve'], { PORT: '0', ...settings });
  const origin = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /(http:\/\/\S+?)\/wxw\//.exec(printed.stdout);
      if (address) resolve(address[1]);
    });
    ended.then(({ stdout, stderr }) => reject(new Error(`The server ended:\n${stdout}${stderr}`)));
  });

  return {
    origin,
    log: () => printed.stdout + printed.stderr,
    end(signal: NodeJS.Signals) {
      child.kill(signal);
      return ended;
    },
  };
}

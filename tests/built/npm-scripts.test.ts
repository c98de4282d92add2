import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { copyDemoData } from '@tests/support/product/demo-data';
import { run } from '../../scripts/lib/processes';
import { ROOT } from '../../scripts/lib/project';

let callerDir: string;
beforeEach(() => {
  callerDir = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-caller-'));
});
afterEach(() => fs.rmSync(callerDir, { recursive: true }));

const NPM_RUN = ['--prefix', ROOT, 'run', '--silent'];

const fromCallerDir = () => ({
  cwd: callerDir,
  env: { ...process.env, DATA_DIR: 'schools', DATABASE_URL: '', HOST: '', PORT: '0' },
});

const cli = (...args: string[]) =>
  run('npm', [...NPM_RUN, 'cli', '--', ...args], { ...fromCallerDir(), stdio: 'pipe' });

test('a command prints only its answer, and takes paths from where it was typed', async () => {
  const options = ['--name', '测试学校', '--admin-phone', '13900000001', '--json'];
  const { exitCode, stdout } = await cli('school', 'create', 'exams', ...options);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ slug: 'exams' });
  expect(fs.readdirSync(callerDir)).toEqual(['schools']);
});

test('a command that fails says why and exits non-zero', async () => {
  const { exitCode, stdout, output } = await cli('no-such-command');
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(output).toContain('no-such-command');
});

test('npm start serves the app, and ending npm ends the server', async () => {
  await copyDemoData(path.join(callerDir, 'schools'));
  const npm = spawn('npm', [...NPM_RUN, 'start'], fromCallerDir());
  // The pipe closes only when the server, which shares it, has ended too.
  const closed = once(npm, 'close');
  let address: string | undefined;
  try {
    const [printed] = await once(npm.stdout, 'data');
    address = /http:\S+\/wxw\//.exec(String(printed))?.[0];
    expect((await fetch(String(address))).status).toBe(200);
  } finally {
    npm.kill('SIGTERM');
    await closed;
  }
  await expect(fetch(String(address))).rejects.toThrow();
});

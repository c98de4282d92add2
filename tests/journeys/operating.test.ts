import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { launchChromium, openConsole } from '@tests/support/browser';
import { MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, runCli, startProduct, startServer } from '@tests/support/product';
import { backUpAndRestore, emptyInstallation } from '@tests/support/product/restoring';
import { listFiles } from '../../scripts/lib/project';
import { launch } from '../mini-host';

const OWNER = '13900000000';
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-operating-'));

let product, site;
beforeAll(async () => {
  product = await startProduct({ settings: { DEMO: 'on', PUBLIC_URL: 'https://school.example' } });
  site = { origin: product.origin, school: 'mingde' };
  const details = ['mingde', '--name', '明德\u2028网校 🎓', '--admin-phone', OWNER];
  await product.cli(['school', 'create', ...details], { ADMIN_PASSWORD: DEMO.password });
});
afterAll(async () => {
  await product.close();
  fs.rmSync(scratch, { recursive: true });
});

const run = async (...args) => JSON.parse((await product.cli([...args, '--json'])).stdout);

test.each(MINI_PROGRAMS)(
  'a %s project runs as its school, without the pages that are switched off',
  async (platform) => {
    const { token } = await logIn(site, OWNER);
    for (const feature of ['community', 'careers']) {
      await call(site, 'PUT /api/admin/school/features', {
        token,
        body: { feature, platform, isOn: false },
      });
    }
    const out = path.join(scratch, platform);
    const command = ['miniprogram', '--school', 'mingde', '--platform', platform, '--out', out];
    expect((await product.cli(command)).stderr).toContain('no app id');
    await run(...command, '--app-id', 'wx123', '--origin', product.origin);
    expect((await product.cli([...command, '--app-id', 'wx123'])).stderr).toContain('is not empty');

    const read = (name) => JSON.parse(fs.readFileSync(path.join(out, name), 'utf8'));
    expect(read('project.config.json')).toMatchObject({ appid: 'wx123', miniprogramRoot: './' });
    const { pages, subPackages } = read('app.json');
    const listed = [
      ...pages,
      ...subPackages.flatMap(({ root, pages }) => pages.map((page) => `${root}/${page}`)),
    ];
    expect(listed.filter((page) => !fs.existsSync(path.join(out, `${page}.js`)))).toEqual([]);
    expect(
      [...listed, ...listFiles(out)].filter((name) =>
        /campus\/campus|circlet|pages-resume/.test(name),
      ),
    ).toEqual([]);
    expect(listed).toContain('pages-campus/pages-exam-info/pages-exam-info');

    const app = launch(out, { origin: product.origin });
    await app.open('/pages/index/index');
    await app.waitFor('全部课程');
    expect([app.title(), ...app.errors, ...app.failedCalls]).toEqual(['明德\u2028网校 🎓']);
    app.close();
  },
);

test('the owner downloads the project in the console, beside what to enter at the platform', async () => {
  const { token } = await logIn(site, OWNER);
  const values = { appId: 'wx0123456789abcdef', appSecret: 'a'.repeat(32) };
  await call(site, 'PUT /api/admin/providers/wechat-mini', {
    token,
    body: { version: null, values },
  });
  const browser = await launchChromium();
  try {
    const desk = await openConsole(browser, site, { account: OWNER });
    await desk.open('/settings/mini-programs');
    await desk.waitFor('wss://school.example');
    await desk.screenshot('journey/mini-programs');
    const downloading = desk.page.waitForEvent('download');
    await desk.press('下载项目');
    const files = unzipSync(fs.readFileSync(await (await downloading).path()));
    expect(Buffer.from(files['server.config.js']).toString()).toContain(
      '"https://school.example","school":"mingde"',
    );
    expect(Buffer.from(files['project.config.json']).toString()).toContain(values.appId);
  } finally {
    await browser.close();
  }
});

test('a lost password is reset, which ends the old logins, and only for staff', async () => {
  const old = await logIn(site, OWNER);
  const { password } = await run('password', 'reset', '--school', 'mingde', '--phone', OWNER);
  await logIn(site, OWNER, password);
  await expect(call(site, 'GET /api/consumer-uc/User/GetById', old)).rejects.toThrow('401');
  const refused = await product.cli([
    'password',
    'reset',
    '--school',
    'mingde',
    '--phone',
    DEMO.owner,
  ]);
  expect(refused).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('not on this school’s staff'),
  });
});

test('the doctor passes a sound installation with its warnings, and names a lost file', async () => {
  const examined = await product.cli(['doctor']);
  expect(examined.exitCode).toBe(0);
  expect(examined.stdout).toMatch(/ok +mingde ledger: balances/);
  expect(examined.stdout).toMatch(/warning mingde providers: there is no SMS provider/);

  const cover = path.join(__dirname, '../../server/modules/files/demo-assets/cover-campus.jpg');
  fs.cpSync(cover, path.join(scratch, 'course/cover.jpg'));
  fs.writeFileSync(path.join(scratch, 'course/第1讲.md'), '正文');
  await run('import', 'course', path.join(scratch, 'course'), '--school', 'mingde');
  const [{ id }] = await run('school', 'list');
  fs.renameSync(path.join(product.dataDir, 'files', id), path.join(scratch, 'lost'));
  expect(await product.cli(['doctor'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('cover.jpg'),
  });
  fs.renameSync(path.join(scratch, 'lost'), path.join(product.dataDir, 'files', id));
});

test('a backup made while serving is private, is refused when damaged, and serves once restored', async () => {
  const { token } = await logIn({ ...site, school: 'demo' }, DEMO.learner);
  const { folder } = await run('backup', '--out', path.join(scratch, 'backup'));
  expect([folder, ...listFiles(folder)].filter((name) => fs.statSync(name).mode & 0o077)).toEqual(
    [],
  );

  const target = await emptyInstallation();
  const restore = (settings = {}) =>
    runCli(['restore', folder], { ...target.settings, ...settings });
  try {
    expect((await restore({ SECRET_KEY: 'x'.repeat(32) })).stderr).toContain(
      'SECRET_KEY is not the backup’s key',
    );
    const rows = path.join(folder, 'rows.jsonl.gz');
    const whole = fs.readFileSync(rows);
    fs.writeFileSync(rows, whole.subarray(0, whole.length >> 1));
    expect((await restore()).stderr).toContain('is damaged');
    fs.writeFileSync(rows, whole);
    expect(await restore()).toMatchObject({ exitCode: 0, stderr: '' });
    expect((await restore()).stderr).toContain('not empty');

    const server = await startServer(target.settings);
    const me = await call(
      { origin: server.origin, school: 'demo' },
      'GET /api/consumer-uc/User/GetById',
      { token },
    ).finally(() => server.end('SIGKILL'));
    expect(me.name).not.toBe('');
  } finally {
    await target.remove();
  }
}, 240_000);

test('one damaged file stops a restore, until the operator chooses to go without it', async () => {
  const { folder, fileCount } = await run('backup', '--out', path.join(scratch, 'damaged'));
  const [file] = listFiles(path.join(folder, 'files'));
  // It is a link to the stored file, which must stay whole.
  fs.rmSync(file);
  fs.writeFileSync(file, 'not what was stored');

  const target = await emptyInstallation();
  const restore = (...flags) => runCli(['restore', folder, '--json', ...flags], target.settings);
  try {
    expect((await restore()).stderr).toMatch(/is damaged.*--skip-damaged-files/);
    expect(JSON.parse((await restore('--skip-damaged-files')).stdout)).toMatchObject({
      fileCount: fileCount - 1,
      missingFiles: [path.relative(path.join(folder, 'files'), file)],
    });
  } finally {
    await target.remove();
  }
}, 240_000);

test('a backup of the wrong place is refused, and leaves it empty', async () => {
  const target = await emptyInstallation();
  try {
    for (const attempt of ['first', 'second']) {
      const { exitCode, stderr } = await runCli(['backup'], target.settings);
      expect([attempt, exitCode, stderr]).toEqual([
        attempt,
        1,
        expect.stringContaining('nothing to back up'),
      ]);
    }
  } finally {
    await target.remove();
  }
});

test('every table and file of the demo school and another comes back equal', async () => {
  const { original, restored } = await backUpAndRestore(product);
  expect(Object.values(original.tables).filter((rows) => rows.length > 0).length).toBeGreaterThan(
    150,
  );
  expect(restored).toEqual(original);
}, 240_000);

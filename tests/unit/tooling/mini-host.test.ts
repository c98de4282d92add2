import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { launch } from '@tests/mini-host';

const TEMPLATES = `
  <template name="tmpl_0_1"><rich-text nodes="{{i.p0}}"></rich-text></template>`;

const server = http.createServer((request, response) => {
  response.writeHead(request.url === '/missing' ? 404 : 200).end('{}');
});
let origin: string;
let dir: string;
let app: ReturnType<typeof launch>;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => void server.close());
afterEach(() => {
  app.close();
  fs.rmSync(dir, { recursive: true });
});

/** Opens a hand-written mini-program whose only tab page runs `script` as it loads. */
async function openWith(script: string) {
  const files = {
    'app.json': JSON.stringify({
      pages: ['home'],
      subPackages: [{ root: 'extra', pages: ['page'] }],
      tabBar: { list: [{ pagePath: 'home' }] },
    }),
    'app.js': 'App({})',
    'base.wxml': TEMPLATES,
    'home.json': '{ "navigationBarTitleText": "首页" }',
    'home.js': `Page({ onLoad() { ${script} } })`,
  };
  dir = fs.mkdtempSync(path.join(os.tmpdir(), 'mini-host-'));
  for (const [name, content] of Object.entries(files))
    fs.writeFileSync(path.join(dir, name), content);
  app = launch(dir, { origin });
  await app.open('home');
}

test.each([
  ['localStorage.getItem("a")', 'localStorage is not defined'],
  ['setTimeout(() => new TextEncoder())', 'TextEncoder is not defined'],
  ['new Function("")', 'Code generation from strings disallowed'],
  ['require("./extra/page")', 'in another subpackage'],
  ['wx.navigateTo({ url: "/home", fail: console.error })', 'is a tab page'],
  ['wx.request({ url: "/api/courses", fail: console.error })', 'Invalid URL'],
  ['wx.request({ url: "/", method: "PATCH", fail: console.error })', 'PATCH is not supported'],
  ['wx.openDocument({ filePath: "nowhere", fail: console.error })', 'file not found'],
])('the host reports %s', async (mistake, message) => {
  await openWith(mistake);
  expect(app.errors).toEqual([expect.stringContaining(message)]);
});

test('a refused call is recorded, and one that succeeds or is cancelled is not', async () => {
  await openWith(`
    wx.request({ url: '${origin}/missing' });
    wx.request({ url: '${origin}/found' });
    wx.request({ url: '${origin}/found' }).abort();`);
  expect(app.failedCalls).toEqual([`404 GET ${origin}/missing`]);
});

test('going offline tells the app and fails its calls until the network is back', async () => {
  await openWith(`wx.onNetworkStatusChange(({ isConnected }) =>
    wx.request({ url: '${origin}/' + isConnected }))`);
  await app.goOffline();
  await app.goOnline();
  expect(app.callsTo('request')).toHaveLength(2);
  expect(app.failedCalls).toEqual([`net::ERR_INTERNET_DISCONNECTED GET ${origin}/false`]);
});

test('storage survives a restart', async () => {
  await openWith('wx.setStorageSync("starts", (wx.getStorageSync("starts") || 0) + 1)');
  app = app.restart();
  await app.open('home');
  expect(app.storage).toEqual({ starts: 2 });
});

test('rich text and the native title can be read', async () => {
  await openWith(
    `this.setData({ root: { cn: [{ nn: '1', p0: '<p>借 &amp; <b>贷</b></p><p>分录</p>' }] } })`,
  );
  expect(app.text()).toBe('借 & 贷\n分录');
  expect(app.title()).toBe('首页');
});

test('an audio context hears the events that a test sends', async () => {
  await openWith(`
    const audio = wx.createInnerAudioContext();
    audio.onTimeUpdate(() => wx.setStorageSync('position', audio.currentTime));`);
  await app.fireAudio('TimeUpdate', { currentTime: 12 });
  expect(app.storage).toEqual({ position: 12 });
});

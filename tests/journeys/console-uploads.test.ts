import fs from 'node:fs';
import { fromRoot } from '../../scripts/lib/project';
import { launchChromium, openConsole } from '@tests/support/browser';
import { cutShort, pdf, picture, setUpFolders, writeFiles } from '@tests/support/media/fixtures';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';
import { LECTURE_FILE } from '@tests/support/product/own-school';

const makeFolder = setUpFolders();
const LECTURE = fs.readFileSync(LECTURE_FILE);
const COVER = fs.readFileSync(
  fromRoot('server/modules/files/demo-assets/cover-accounting-practice.jpg'),
);
const UPLOADS = /\/api\/admin\/uploads/;
const COURSE_PAGE = /\/console\/courses\/[\da-f-]{36}/;
const CHUNK_BYTES = 16 * 1024 * 1024;

let product;
let browser;
let desk;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
});
afterEach(async () => {
  await desk.close();
  expect(desk.errors).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), product.close()]));

/** Two chunks long, thanks to an MP4 box that players skip. */
function longLecture() {
  const padding = Buffer.alloc(CHUNK_BYTES);
  padding.writeUInt32BE(padding.length);
  padding.write('free', 4);
  return Buffer.concat([LECTURE, padding]);
}

async function pickFolder(folder) {
  await desk.open('/courses');
  await desk.press('从文件夹建课');
  await desk.page.locator('input[webkitdirectory]').setInputFiles(folder);
}

/** Lets `onSecondChunk` decide the fate of the first attempt at it. Returns each PATCH's offset. */
async function interceptSecondChunk(onSecondChunk) {
  const offsets = [];
  await desk.page.route(UPLOADS, (route) => {
    if (route.request().method() !== 'PATCH') return route.fallback();
    offsets.push(Number(route.request().headers()['upload-offset']));
    return offsets.length === 2 ? onSecondChunk(route) : route.fallback();
  });
  return offsets;
}

describe('a teacher’s folder', () => {
  beforeEach(async () => {
    desk = await openConsole(browser, product, { account: DEMO.teacher });
  });

  test('becomes a course despite a bad file, and a second drop adds only that file', async () => {
    const files = {
      '封面.jpg': COVER,
      '第一章 总论/第1讲 借贷记账法.mp4': LECTURE,
      '第一章 总论/第2讲 小结.md': '有借必有贷 ![](图/账户.png)',
      '第一章 总论/图/账户.png': await picture().png().toBuffer(),
      '第二章 资产/第3讲 存货.mp4': cutShort(LECTURE),
      '第二章 资产/第10讲 讲义.pdf': pdf(),
      '课件.pptx': '幻灯片',
    };
    const folder = makeFolder(files, '会计入门（演示）');
    await pickFolder(folder);
    await desk.waitFor('2 章，4 个课时');
    await desk.waitFor('不支持 Office 文档');
    await desk.screenshot('folder-import-plan');
    await desk.press('开始导入');
    await desk.waitFor('已导入 4 个文件，1 个没有成功');
    await desk.screenshot('folder-import-result');
    await desk.press('查看课程');
    await desk.page.waitForURL(COURSE_PAGE);
    const coursePage = COURSE_PAGE.exec(desk.page.url())[0];

    await pickFolder(writeFiles(folder, { '第二章 资产/第3讲 存货.mp4': LECTURE }));
    await desk.press('只补上新增的文件');
    await desk.waitFor('添加 1 个课时');
    await desk.press('开始导入');
    await desk.page.waitForURL((url) => url.pathname.startsWith(coursePage));

    await pickFolder(folder);
    await desk.press('只补上新增的文件');
    await desk.waitFor('都已经导入过');
  });

  test('carries on by itself through a killed server and a refused token', async () => {
    const offsets = await interceptSecondChunk(async (route) => {
      await product.kill();
      await route.abort();
    });
    await pickFolder(makeFolder({ '第1讲.mp4': longLecture() }, '断线（演示）'));
    await desk.press('开始导入');
    await desk.waitFor('连接中断');
    await desk.screenshot('folder-import-reconnecting');

    let staleToken;
    await desk.page.route(UPLOADS, (route) => {
      const headers = route.request().headers();
      staleToken ??= headers.authorization;
      if (headers.authorization !== staleToken) return route.fallback();
      return route.fallback({ headers: { ...headers, authorization: 'Bearer expired' } });
    });
    await product.restart();

    await desk.page.waitForURL(COURSE_PAGE);
    expect(desk.failedCalls).toContainEqual(expect.stringMatching(/^401 HEAD/));
    expect(offsets).toEqual([0, CHUNK_BYTES, CHUNK_BYTES]);
  });

  test('warns before a reload, and resumes when picked again', async () => {
    const offsets = await interceptSecondChunk(() => undefined);
    const folder = makeFolder({ '第1讲.mp4': longLecture() }, '刷新（演示）');
    await pickFolder(folder);
    const isHalfSent = desk.page.waitForRequest(
      (request) => request.headers()['upload-offset'] === String(CHUNK_BYTES),
    );
    await desk.press('开始导入');
    await isHalfSent;

    const dialogs = [];
    desk.page.on('dialog', (dialog) => dialogs.push(dialog.type()) && dialog.accept());
    await pickFolder(folder);
    await desk.press('只补上新增的文件');
    await desk.waitFor('添加 1 个课时');
    await desk.press('开始导入');

    await desk.page.waitForURL(COURSE_PAGE);
    expect(dialogs).toEqual(['beforeunload']);
    expect(offsets).toEqual([0, CHUNK_BYTES, CHUNK_BYTES]);
  });
});

test('the editor saves typed formats, Word’s lists and pictures, and reopens unedited', async () => {
  desk = await openConsole(browser, product);
  const { page } = desk;
  await desk.open('/announcements/new');
  await page.getByLabel('标题').fill('开课通知（演示）');
  const editor = page.getByRole('textbox', { name: '正文' });
  await editor.click();
  await desk.press('加粗');
  await page.keyboard.insertText('周六开课');
  await page.keyboard.press('Enter');

  const embedded = (await picture().png().toBuffer()).toString('base64');
  const fromWord = `
    <p style="mso-list:l0 level1"><span style="mso-list:Ignore">1.</span>带上教材</p>
    <p style="mso-list:l0 level1"><span style="mso-list:Ignore">2.</span><span style="color:red">准时到场</span></p>
    <table><tr><td>面积</td><td>9 m<sup>2</sup></td></tr></table>
    <p><img src="data:image/png;base64,${embedded}"><img src="file:///C:/clip_image001.png"></p>`;
  await editor.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, fromWord);
  await desk.waitFor('有 1 张图片不能随文字粘贴');
  await page
    .getByRole('toolbar')
    .locator('input')
    .setInputFiles({
      name: '课表.png',
      mimeType: 'image/png',
      buffer: await picture(120, 90).png().toBuffer(),
    });
  await editor.locator('img[src^="/api/Res/imageFile"]').nth(1).waitFor();
  await desk.press('链接');
  await page.getByLabel('链接网址').fill('example.com/kebiao');
  await page.keyboard.press('Enter');
  await desk.press('保存草稿');
  await page.waitForURL(/announcements\/[\da-f-]{36}/);

  const { token } = await logIn(product, DEMO.owner);
  const id = new URL(page.url()).pathname.split('/').pop();
  const { html } = await call(product, `GET /api/admin/announcements/${id}`, { token });
  expect(html).toContain('<strong>周六开课</strong>');
  expect(html).toMatch(/<ol><li><p>带上教材<\/p><\/li><li><p><span style="color:[^"]+">准时到场/);
  expect(html).toContain('m<sup>2</sup></p></td>');
  expect(html).toContain('href="https://example.com/kebiao"');
  expect(html.match(/<img src="\/api\/Res\/imageFile/g)).toHaveLength(2);

  await page.reload();
  await editor.getByText('带上教材').click();
  await desk.screenshot('rich-text');
  expect(await desk.shown('有修改还没保存').count()).toBe(0);
  await page.keyboard.insertText('和笔');
  await desk.waitFor('有修改还没保存');
});

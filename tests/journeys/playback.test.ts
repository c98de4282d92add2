import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Secrets } from '@server/runtime/secrets';
import { launchChromium, openPhone } from '@tests/support/browser';
import { eventually, mediaOf, newStudent, savedSecond } from '@tests/support/playback';
import { PLAY_PAGE, startOwnSchool } from '@tests/support/product/own-school';

const SECRET_KEY = 'a-key-that-only-this-journey-uses-0123456789';

let school;
let browser;
let phone;
let student;
let lessons;

beforeAll(async () => {
  school = await startOwnSchool({ SECRET_KEY });
  browser = await launchChromium();
  lessons = Object.fromEntries(school.course.lessons.map((lesson) => [lesson.kind, lesson]));
}, 180_000);

afterAll(async () => {
  await browser?.close();
  await school?.close();
});

beforeEach(async () => {
  student = await newStudent(school);
  phone = await openPhone(browser, school.site, { account: student });
});

afterEach(async () => {
  await phone.close();
  expect(phone.errors).toEqual([]);
});

async function openLesson(lesson, page = phone.page) {
  const query = `courseId=${school.course.id}&chapterId=${lesson.id}&school=${school.site.school}`;
  await page.goto(`${school.site.origin}/wxw${PLAY_PAGE}?${query}`);
  return mediaOf(page);
}

const expectSaved = (lesson, second) =>
  eventually(async () => expect(await savedSecond(school, student, lesson)).toBe(second));

/** The same address as the server would have signed it long ago. */
function expired(url) {
  const [schoolId, fileId, , , name] = url.split('/').slice(-5);
  const text = `${schoolId}/${fileId}/1000`;
  return `/api/Res/signedFile/${text}/${new Secrets(SECRET_KEY).sign('file-address', text)}/${name}`;
}

test('an expired address is renewed at the same position', async () => {
  const video = await openLesson(lessons.video);
  await video.playUntil(0);
  await video.pause();
  await video.dragTo(20);
  await expectSaved(lessons.video, 20);

  await phone.page.route('**/playInfo?*', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, data: { ...json.data, url: expired(json.data.url) } } });
  });
  await phone.page.reload();
  expect(await video.firstSecond()).toBe(20);
  await video.playUntil(21);
  expect(phone.failedCalls).toEqual([expect.stringMatching(/^403 GET .*\/1000\//)]);
});

test('progress made offline outlives the tab, and is sent when the app is next opened', async () => {
  const video = await openLesson(lessons.video);
  await video.playUntil(0.5);
  await phone.context.setOffline(true);
  await video.playUntil(4);
  const leftAt = await video.pause();
  await phone.waitFor('网络');
  await phone.page.close();
  expect(await savedSecond(school, student, lessons.video)).toBeLessThan(leftAt);

  await phone.context.setOffline(false);
  const reopened = await openLesson(lessons.video, await phone.context.newPage());
  expect(await reopened.firstSecond()).toBe(leftAt);
});

test('leaving the site in mid-play keeps the last moments', async () => {
  const video = await openLesson(lessons.video);
  await video.playUntil(2.5);
  await phone.page.goto('about:blank');
  await eventually(async () =>
    expect(await savedSecond(school, student, lessons.video)).toBeGreaterThanOrEqual(2),
  );
});

test('dragging to the end finishes nothing, and the next lesson follows at the chosen speed', async () => {
  const video = await openLesson(lessons.video);
  await video.playUntil(0);
  await phone.tap('倍速');
  await phone.tap('1.5x');
  await video.dragTo((await video.read('duration')) - 1);
  await phone.waitFor('秒后学习下一节');
  await phone.page.getByRole('slider', { name: '播放进度' }).waitFor();

  const audio = mediaOf(phone.page);
  await audio.playUntil(1);
  expect(await audio.read('playbackRate')).toBe(1.5);
  expect(phone.page.url()).toContain(`chapterId=${lessons.audio.id}`);
  expect(await phone.page.innerText('body')).not.toContain('已学完');
  await expectSaved(lessons.video, 0);
});

test('audio skips, pauses when its page is covered, and can start from the top', async () => {
  const audio = await openLesson(lessons.audio);
  await audio.playUntil(0);
  await phone.page.getByRole('button', { name: '快进 15 秒' }).click();
  await phone.page.getByRole('link', { name: school.course.title }).click();
  await eventually(async () => expect(await audio.read('paused')).toBe(true));
  const leftAt = Math.floor(await audio.read('currentTime'));
  expect(leftAt).toBeGreaterThanOrEqual(15);
  await expectSaved(lessons.audio, leftAt);

  await openLesson(lessons.audio);
  await phone.tap('从头播放');
  expect(await audio.read('currentTime')).toBeLessThan(leftAt);
});

test('a PDF is drawn in the page, and reading to its end finishes it', async () => {
  await openLesson(lessons.pdf);
  const hasInk = (canvas) =>
    canvas.width > 300 &&
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((value) => value > 0 && value < 100);
  const firstPage = phone.page.getByRole('img', { name: '第 1 页' });
  await eventually(async () => expect(await firstPage.evaluate(hasInk)).toBe(true));
  await phone.page.mouse.move(100, 300);
  await phone.page.mouse.wheel(0, 100_000);
  await phone.waitFor('已学完');
  expect(phone.failedCalls).toEqual([]);
});

describe('a lesson on the school’s CDN', () => {
  let cdn;

  async function changeVideoLesson(url) {
    await school.product.stop();
    const database = await PGlite.create(path.join(school.product.dataDir, 'database'));
    const change = 'update lessons set file_id = null, url = $1 where id = $2';
    await database.query(change, [url, lessons.video.id]);
    await database.close();
    await school.product.restart();
  }

  beforeAll(async () => {
    cdn = http.createServer((request, response) => {
      const file = path.join(__dirname, 'hls', path.basename(request.url));
      response.setHeader('access-control-allow-origin', '*');
      response.end(fs.readFileSync(file));
    });
    await once(cdn.listen(0, '127.0.0.1'), 'listening');
    await changeVideoLesson(`http://127.0.0.1:${cdn.address().port}/index.m3u8`);
  });

  afterAll(() => cdn.close());

  test.each([
    ['as it is', false],
    ['without HLS of its own', true],
  ])('plays and resumes as HLS in a browser %s', async (_how, hidesSupport) => {
    if (hidesSupport) {
      await phone.context.addInitScript(() => (HTMLMediaElement.prototype.canPlayType = () => ''));
    }
    const requests = [];
    phone.page.on('request', (request) => requests.push(request.url()));

    const video = await openLesson(lessons.video);
    await video.playUntil(3.2);
    const leftAt = await video.pause();
    await expectSaved(lessons.video, leftAt);
    await phone.page.reload();
    expect(await video.firstSecond()).toBe(leftAt);

    const needsLibrary = await phone.page.evaluate(
      () => new Audio().canPlayType('application/vnd.apple.mpegurl') === '',
    );
    expect(requests.some((url) => url.includes('/js/hls.'))).toBe(needsLibrary);
  });
});

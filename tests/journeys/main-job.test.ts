import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { eventually, mediaOf, playMiniVideo } from '@tests/support/playback';
import { COURSE_TITLE, LECTURE_FILE, startOwnSchool } from '@tests/support/product/own-school';
import { backUpAndRestore } from '@tests/support/product/restoring';

const JOURNEY_MS = 180_000;
const STUDY_TAB = '/pages/study/index';
const SEARCH_PAGE = '/pages-index/pages-search-index/pages-search-index';

let school;
let browser;

/** A phone gets one SMS a minute, so the journeys run side by side and wait together. */
const resendAt = new Map();

beforeAll(async () => {
  school = await startOwnSchool();
  browser = await launchChromium();
}, JOURNEY_MS);

afterAll(async () => {
  await browser?.close();
  await school?.close();
});

/** Fills in the open login form. It reads the same in a browser and in a mini-program. */
async function logInBySms(device, phoneNumber) {
  const sent = () => school.sms.messages.filter(({ phone }) => phone === phoneNumber);
  const sentBefore = sent().length;
  await device.waitFor('获取验证码');
  await device.input('请输入手机号', phoneNumber);
  await device.tap('我已阅读并同意');
  await sleep(Math.max(0, (resendAt.get(phoneNumber) ?? 0) - Date.now()));
  await device.tap('获取验证码');
  await eventually(() => expect(sent()).toHaveLength(sentBefore + 1));
  resendAt.set(phoneNumber, Date.now() + 60_000);
  await device.input('请输入验证码', school.sms.lastCodeFor(phoneNumber));
  await device.tap('登录');
}

test('the imported folder is a course with its lessons in order', () => {
  expect(school.course.title).toBe(COURSE_TITLE);
  expect(school.course.lessons.map(({ kind }) => kind)).toEqual([
    'video',
    'audio',
    'article',
    'pdf',
  ]);
});

test.concurrent(
  'in a browser, a learner finds the course, joins, watches, and resumes on another device',
  async () => {
    const phone = await openPhone(browser, school.site);
    await phone.open('/');
    await phone.tap('搜索');
    await phone.input('搜索课程、讲师、公告', '零基础');
    await phone.page.keyboard.press('Enter');
    await phone.page.getByRole('button', { name: COURSE_TITLE }).last().click();
    await phone.tap('免费加入');
    await logInBySms(phone, '13700000001');
    await phone.tap('开始学习');

    const video = mediaOf(phone.page);
    await video.playUntil(4);
    expect(await video.read('videoWidth')).toBeGreaterThan(0);
    expect(await video.read('playsInline')).toBe(true);
    const leftAt = await video.pause();
    await phone.page.goBack();
    await phone.waitFor('继续学习');
    await phone.settle();

    const laptop = await openPhone(browser, school.site);
    await laptop.open(STUDY_TAB);
    await logInBySms(laptop, '13700000001');
    await laptop.tap(`上次学到 00:${String(leftAt).padStart(2, '0')}`);
    expect(await mediaOf(laptop.page).firstSecond()).toBe(leftAt);
    await mediaOf(laptop.page).playUntil(leftAt + 1);

    for (const device of [phone, laptop]) {
      expect([...device.errors, ...device.failedCalls]).toEqual([]);
      await device.close();
    }
  },
  JOURNEY_MS,
);

test.concurrent.each(MINI_PROGRAMS)(
  'in %s, a learner finds the course, joins, watches, and resumes on another device',
  async (name) => {
    const phoneNumber = `1370000001${MINI_PROGRAMS.indexOf(name)}`;
    const app = await launchMiniProgram(name, school.site);
    await app.open(SEARCH_PAGE, { keyword: '零基础' });
    await app.tap('零基础');
    await app.tap('免费加入');
    await logInBySms(app, phoneNumber);
    await app.tap('开始学习');

    const { src, 'initial-time': initialTime } = app.get('<video>').attributes;
    expect(initialTime).toBe(0);
    const served = Buffer.from(await (await fetch(src)).arrayBuffer());
    expect(served.equals(fs.readFileSync(LECTURE_FILE))).toBe(true);
    await playMiniVideo(app, { from: 0, to: 3 });
    await app.back();

    const reports = app.callsTo('request').filter(({ url }) => url.endsWith('StudentRecord'));
    expect(JSON.parse(reports.at(-1).data)).toMatchObject({
      positionMs: 3000,
      watched: [[0, 3000]],
    });

    const other = await launchMiniProgram(name, school.site);
    await other.open(STUDY_TAB);
    await logInBySms(other, phoneNumber);
    await other.tap('上次学到 00:03');
    expect(other.get('<video>').attributes['initial-time']).toBe(3);

    for (const device of [app, other]) {
      expect([...device.errors, ...device.failedCalls]).toEqual([]);
      device.close();
    }
  },
  JOURNEY_MS,
);

test(
  'the school is then backed up, and restored with every table and file equal',
  async () => {
    const { original, restored } = await backUpAndRestore(school.product);
    expect([original.tables.lesson_records.length, Object.keys(original.files).length]).toEqual([
      3, 4,
    ]);
    expect(restored).toEqual(original);
  },
  JOURNEY_MS,
);

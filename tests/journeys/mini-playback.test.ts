import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { newStudent, playMiniVideo, savedSecond } from '@tests/support/playback';
import { call, DEMO, logIn } from '@tests/support/product';
import { LECTURE_FILE, PLAY_PAGE, startOwnSchool } from '@tests/support/product/own-school';

let school;
let lessons;

beforeAll(async () => {
  school = await startOwnSchool({ ADMIN_PASSWORD: DEMO.password });
  const { token } = await logIn(school.site, '13900000000');
  const path = `/api/admin/courses/${school.course.id}`;
  const course = await call(school.site, `GET ${path}`, { token });
  await call(school.site, `PUT ${path}`, { token, body: { ...course, allowsDownload: true } });
  lessons = Object.fromEntries(school.course.lessons.map((lesson) => [lesson.kind, lesson]));
}, 180_000);

afterAll(() => school?.close());

describe.each(MINI_PROGRAMS)('%s', (name) => {
  let app;
  let student;

  beforeEach(async () => {
    student = await newStudent(school);
    app = await launchMiniProgram(name, school.site, { account: student });
  });

  afterEach(() => {
    app.close();
    expect(app.errors).toEqual([]);
  });

  const open = (lesson) =>
    app.open(PLAY_PAGE, { courseId: school.course.id, chapterId: lesson.id });
  const lastReport = () =>
    JSON.parse(app.callsTo('request').findLast(({ url }) => url.endsWith('/PlayEnd')).data);

  test('a failing address is renewed once at the same position, then 重试 is offered', async () => {
    await open(lessons.video);
    const { src } = app.get('<video>').attributes;
    await playMiniVideo(app, { from: 0, to: 2 });
    await app.fire('<video>', 'error');
    const renewed = app.get('<video>').attributes;
    expect(renewed).toMatchObject({ 'initial-time': 2, autoplay: true });
    expect(renewed.src).not.toBe(src);

    await app.fire('<video>', 'error');
    await app.waitFor('播放失败');
    await app.tap('重试');
    expect(app.text()).not.toContain('播放失败');
    expect(app.get('<video>').attributes['initial-time']).toBe(2);
  });

  test('progress made offline survives a killed app', async () => {
    await open(lessons.video);
    await app.goOffline();
    await playMiniVideo(app, { from: 0, to: 2 });
    await app.hide();
    expect(app.callsTo('video.pause')).not.toEqual([]);
    expect(await savedSecond(school, student, lessons.video)).toBe(0);

    app = app.restart();
    await app.open('/pages/study/index');
    await app.waitFor('上次学到 00:02');
  });

  test('audio plays at the chosen speed and resumes where it was paused', async () => {
    await open(lessons.audio);
    await app.tap('倍速');
    await app.tap('2.0x');
    expect(app.audio()).toMatchObject({ playbackRate: 2, paused: false, startTime: 0 });
    await app.tap('快进 15 秒');
    await app.tap('暂停');
    await open(lessons.audio);
    expect(app.audio().startTime).toBe(15);
  });

  test('a video goes on as sound behind a locked screen, from where it was', async () => {
    await open(lessons.video);
    await playMiniVideo(app, { from: 0, to: 3 });
    const { src } = app.get('<video>').attributes;
    await app.tap('锁屏听课');
    expect(app.audio()).toMatchObject({
      src,
      startTime: 3,
      title: lessons.video.title,
      paused: false,
    });
  });

  test('a video that the course lets go is saved whole to the album', async () => {
    await open(lessons.video);
    await app.tap('下载');
    expect(app.callsTo('showModal')).toMatchObject([{ title: '下载这节课？' }]);
    const [{ filePath }] = app.callsTo('saveVideoToPhotosAlbum');
    expect(app.downloads.get(filePath).length).toBe(fs.statSync(LECTURE_FILE).size);
  });

  test('an article too short to scroll is at its end at once', async () => {
    await open(lessons.article);
    expect(app.text()).toContain('有借必有贷');
    expect(lastReport().ticket).toContain(lessons.article.id);
  });

  test('a PDF opens in the host’s viewer, and the time spent there counts', async () => {
    await open(lessons.pdf);
    await app.tap('打开文档');
    const [{ filePath }] = app.callsTo('openDocument');
    expect(app.downloads.get(filePath).toString('latin1', 0, 5)).toBe('%PDF-');
    await app.hide();
    const before = lastReport().studiedMs;
    await sleep(2000);
    await app.show();
    expect(lastReport().studiedMs).toBeGreaterThanOrEqual(before + 2000);
  });
});

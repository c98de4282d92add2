import { setTimeout as sleep } from 'node:timers/promises';
import { call, newLearner } from './product';

/** Signs a new person up at an own school and joins its course. */
export async function newStudent({ site, sms, course }) {
  const login = await newLearner(site, sms.lastCodeFor);
  const body = { courseId: course.id };
  await call(site, 'POST /api/consumer-pc/Study/JoinTheCourse', { body, token: login.token });
  return login;
}

/** Where the server would start a lesson for this person, in whole seconds. */
export async function savedSecond({ site, course }, { token }, lesson) {
  const query = { courseId: course.id, chapterId: lesson.id };
  const info = await call(site, 'GET /api/consumer-pc/Curriculum/playInfo', { query, token });
  return Math.floor(info.startMs / 1000);
}

/** Repeats an assertion until it holds, for what the app sends in the background. */
export async function eventually(assertion: () => unknown) {
  for (let triesLeft = 200; ; triesLeft--) {
    try {
      return await assertion();
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(100);
    }
  }
}

/** The video or audio element in a browser. */
export function mediaOf(page) {
  const element = page.locator('video, audio').last();
  const read = (property: string) => element.evaluate((media, key) => media[key], property);
  const hasLoaded = () =>
    eventually(async () => expect(await read('readyState')).toBeGreaterThanOrEqual(2));

  return {
    read,
    hasLoaded,
    /** Presses play, in case the browser refused to start by itself, and watches until then. */
    async playUntil(second: number) {
      await hasLoaded();
      await element.evaluate((media) => media.play());
      await eventually(async () => expect(await read('currentTime')).toBeGreaterThan(second));
    },
    /** Gives the second at which it stopped. */
    async pause() {
      await element.evaluate((media) => media.pause());
      return Math.floor(await read('currentTime'));
    },
    dragTo: (second: number) => element.evaluate((media, to) => (media.currentTime = to), second),
    /** The second at which this load of the lesson first showed anything. */
    async firstSecond() {
      await hasLoaded();
      const first = (media) => (media.played.length ? media.played.start(0) : media.currentTime);
      return Math.floor(await element.evaluate(first));
    },
  };
}

/** Plays the part of a mini-program's video, in real time, since the app checks the clock. */
export async function playMiniVideo(app, { from, to, duration = 80 }) {
  await app.fire('<video>', 'play');
  for (let currentTime = from + 0.5; currentTime <= to; currentTime += 0.5) {
    await sleep(500);
    await app.fire('<video>', 'timeupdate', { currentTime, duration });
  }
}

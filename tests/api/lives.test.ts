import { mute } from '@server/modules/moderation/mutes';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { setUpLive, STREAM_URL } from '@tests/support/api/learning';
import { titlesOf } from '@tests/support/api/notices';
import { enrol, playInfo } from '@tests/support/api/study';

const server = setUpServer();
const LIST = 'GET /api/consumer-pc/Curriculum/GetListByLiveType';
const REPLAY = { source: 'url', url: 'https://cdn.example.com/replay.mp4', durationMs: 60_000 };

const reserve = (person, id, isReserved = true) =>
  person.attempt('POST /api/consumer-msc/Reservation/Reservation', {
    body: { chapterId: id, isReserved },
  });

async function sendReminders() {
  await server.sweep('notices.send-due-reminders');
  await server.drainJobs();
}

test('the stream is given only while on air, and only to those who may watch', async () => {
  const { school, learner, desk, watch } = await setUpLive(server);
  const outsider = await school.learner();
  expect((await watch(learner)).data).toMatchObject({ state: 'upcoming', streamUrl: null });
  await desk('start');
  expect((await watch(learner)).data).toMatchObject({ state: 'on-air', streamUrl: STREAM_URL });
  expect((await watch(outsider)).status).toBe(403);
  expect((await watch(await (await server.createSchool()).learner())).status).toBe(404);

  const listed = await outsider.call(LIST);
  expect(listed.items).toMatchObject([{ title: '考前串讲', state: 'on-air' }]);
  expect(JSON.stringify(listed)).not.toContain('m3u8');
  await desk('end');
  expect((await watch(learner)).data).toMatchObject({ state: 'ended', streamUrl: null });
});

test('an open lesson admits anyone who logs in', async () => {
  const { school, desk, watch } = await setUpLive(server, { isTrial: true });
  await desk('start');
  expect((await watch(await school.learner())).data.streamUrl).toBe(STREAM_URL);
  expect((await watch(school.guest)).status).toBe(401);
});

test('a school’s own server gets signed addresses, and without a stream nothing goes on air', async () => {
  const { school, learner, owner, id, desk, watch } = await setUpLive(server, { streamUrl: '' });
  expect((await desk('start')).msg).toContain('直播地址');
  const secret = 'a-secret-of-more-than-twenty-letters';
  const settings = {
    pushUrl: 'rtmp://live.example.com/live',
    playUrl: 'https://live.example.com',
    secret,
  };
  await school.run(() => saveProviderSettings('streaming', settings));
  await desk('start');

  const { push } = await owner.call('GET /api/admin/lives/{id}', { params: { id } });
  expect(push).toMatchObject({
    server: settings.pushUrl,
    key: expect.stringContaining(`${id}?token=`),
  });
  const first = (await watch(learner)).data;
  expect(first.streamUrl).toMatch(
    new RegExp(`^https://live.example.com/play/[\\w-]+/\\d+/${id}/index.m3u8$`),
  );
  expect(JSON.stringify([push, first])).not.toContain(secret);
  expect(first).not.toHaveProperty('push');
  server.clock.advance(HOUR_MS);
  expect((await watch(learner)).data.streamUrl).not.toBe(first.streamUrl);
});

test('a reservation reminds once, follows a new time, and can be cancelled', async () => {
  const { school, learner, owner, id } = await setUpLive(server);
  const waverer = await school.learner();
  for (const person of [learner, learner, waverer]) await reserve(person, id);
  await reserve(waverer, id, false);

  const live = await owner.call('GET /api/admin/lives/{id}', { params: { id } });
  expect(live.reservedCount).toBe(1);
  const startsAt = '2027-03-01T11:00:00+08:00';
  await owner.call('PUT /api/admin/lives/{id}', { params: { id }, body: { ...live, startsAt } });
  server.clock.set('2027-03-01T10:44:00+08:00');
  await sendReminders();
  expect(await titlesOf(learner)).not.toContain('直播即将开始');
  server.clock.advance(MINUTE_MS);
  await sendReminders();
  await sendReminders();
  expect((await titlesOf(learner)).filter((title) => title.includes('直播'))).toEqual([
    '直播即将开始',
    '直播改时间了',
  ]);
  expect(await titlesOf(waverer)).toEqual([]);
});

test('a subscriber has later lessons reserved, and is told when one is called off', async () => {
  const { learner, owner, course, form } = await setUpLive(server);
  await learner.call('POST /api/consumer-uc/User/RecordCourseSubscribeRemind', {
    body: { courseId: course.id, isSubscribed: true },
  });
  const { id } = await owner.call('POST /api/admin/lives', { body: { ...form, title: '加课' } });
  expect((await learner.call(LIST)).items.map(({ isReserved }) => isReserved)).toEqual([
    true,
    true,
  ]);

  await owner.call('DELETE /api/admin/courses/{id}/outline/{entryId}', {
    params: { id: course.id, entryId: id },
  });
  await server.drainJobs();
  expect(await titlesOf(learner)).toContain('直播取消了');
  expect((await learner.call(LIST)).total).toBe(1);
});

test('attending most of it finishes the lesson, and the replay takes its place', async () => {
  const { school, learner, course, id, desk, enter } = await setUpLive(server);
  const latecomer = await school.learner();
  await enrol(school, latecomer, course);
  await desk('start');
  for (let minute = 0; minute <= 10; minute++) {
    await enter(learner);
    if (minute >= 7) await enter(latecomer);
    server.clock.advance(MINUTE_MS);
  }
  expect((await desk('replay', REPLAY)).msg).toContain('先结束直播');
  await desk('end');

  const isFinished = async (person) => {
    const records = await person.call('POST /api/consumer-pc/Curriculum/learningRecord', {
      body: { courseId: course.id },
    });
    return records.some((record) => record.lessonId === id && record.isFinished);
  };
  expect([await isFinished(learner), await isFinished(latecomer)]).toEqual([true, false]);

  await desk('replay', REPLAY);
  expect(await playInfo(latecomer, { id, courseId: course.id })).toMatchObject({
    kind: 'video',
    url: REPLAY.url,
  });
  expect((await desk('start')).status).toBe(409);
  expect(await isFinished(learner)).toBe(true);
});

test('a lesson left on air is ended, and a time that has passed is refused', async () => {
  const { learner, owner, form, desk, watch } = await setUpLive(server);
  await desk('start');
  server.clock.advance(7 * HOUR_MS);
  await server.sweep('lives.end-forgotten');
  expect((await watch(learner)).data.state).toBe('ended');
  expect((await owner.attempt('POST /api/admin/lives', { body: form })).msg).toContain('已经过去');
});

test('a teacher has no desk in another teacher’s course', async () => {
  const { school, id } = await setUpLive(server);
  const teacher = await school.staff(['courses.manage']);
  for (const call of [
    'GET /api/admin/lives/{id}',
    'POST /api/admin/lives/{id}/start',
    'GET /api/admin/live-rooms/{id}/viewers',
  ]) {
    expect([403, 404]).toContain((await teacher.attempt(call, { params: { id } })).status);
  }
  expect((await teacher.call('GET /api/admin/lives')).total).toBe(0);
});

test('a live that broke off is upcoming again at its new time, and those who reserved hear of it', async () => {
  const { learner, owner, id, desk, watch } = await setUpLive(server);
  await reserve(learner, id);
  await desk('start');
  await desk('end');
  const live = await owner.call('GET /api/admin/lives/{id}', { params: { id } });
  const body = { ...live, startsAt: '2027-03-02T11:00:00+08:00' };
  await owner.call('PUT /api/admin/lives/{id}', { params: { id }, body });
  await server.drainJobs();
  expect((await watch(learner)).data.state).toBe('upcoming');
  expect(await titlesOf(learner)).toContain('直播改时间了');
});

test('a live that was left on air for a month can be ended', async () => {
  const { desk } = await setUpLive(server);
  await desk('start');
  server.clock.set('2027-04-01T09:00:00+08:00');
  expect((await desk('end')).status).toBe(200);
});

test('someone whom the school has muted cannot speak in a live room', async () => {
  const { school, learner, desk, say, ask } = await setUpLive(server);
  await desk('start');
  await school.run(() => mute(learner.userId, { reason: '辱骂他人', muteDays: 1 }));
  expect(await say(learner, '你好')).toMatchObject({ status: 403, data: { reason: 'muted' } });
  expect((await ask(learner, 'CheckSpeakQualification')).data.objection).toContain('辱骂他人');
});

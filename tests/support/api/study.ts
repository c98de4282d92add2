import { randomUUID } from 'node:crypto';
import { addChapter, addLesson, createCourse } from '@server/modules/courses';
import { grantEntitlement } from '@server/modules/entitlements';

export const PLAY_INFO = 'GET /api/consumer-pc/Curriculum/playInfo';
export const REPORT = 'POST /api/consumer-pc/Study/AddOrUpdateStudentRecord';
export const PLAY_END = 'POST /api/consumer-pc/Study/PlayEnd';

export const VIDEO = { kind: 'video', url: 'https://cdn.example.com/a.mp4', durationMs: 100_000 };
export const ARTICLE = { kind: 'article', html: '<p>有借必有贷</p>' };

/** A published course with these lessons, named 第1讲 and so on. */
export function makeCourse(school, contents, details = {}) {
  return school.run(async () => {
    const course = await createCourse({ title: '会计入门', state: 'published', ...details });
    const chapter = await addChapter({ courseId: course.id, title: '第一章' });
    const lessons = [];
    for (const [index, content] of contents.entries()) {
      lessons.push(
        await addLesson({ chapterId: chapter.id, title: `第${index + 1}讲`, ...content }),
      );
    }
    return { course, lessons };
  });
}

export const enrol = (school, { userId }, course, grant = {}) =>
  school.run(() => grantEntitlement({ userId, productId: course.id, source: 'staff', ...grant }));

/** A new school whose learner owns a course with these lessons. */
export async function setUpClass(server, contents = [VIDEO]) {
  const school = await server.createSchool();
  const learner = await school.learner();
  const { course, lessons } = await makeCourse(school, contents);
  await enrol(school, learner, course);
  return { school, learner, course, lessons };
}

export const playInfo = (person, lesson) =>
  person.call(PLAY_INFO, { query: { courseId: lesson.courseId, chapterId: lesson.id } });

/** Opens a lesson as a device would. `report` words the sitting so far, in seconds. */
export async function openSitting(person, lesson) {
  const { ticket } = await playInfo(person, lesson);
  const sittingId = randomUUID();
  let sequence = 0;

  function report(seconds, overrides = {}) {
    const watched = seconds.map((range) => range.map((second) => second * 1000));
    const studiedMs = watched.reduce((total, [from, to]) => total + to - from, 0);
    const positionMs = watched.at(-1)?.[1] ?? 0;
    const body = { ticket, sittingId, sequence: ++sequence, watched, studiedMs, positionMs };
    return { body: { ...body, ...overrides } };
  }

  return {
    report,
    send: (seconds, overrides?) => person.call(REPORT, report(seconds, overrides)),
    end: (seconds, overrides?) => person.call(PLAY_END, report(seconds, overrides)),
  };
}

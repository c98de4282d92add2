import { createAccount, demoAccount } from '@server/modules/accounts';
import { DEMO_PHONES } from '@server/modules/demo';
import { grantAsStaff } from '@server/modules/entitlements';
import { DEMO_ASSETS, demoFile } from '@server/modules/files';
import { findSubjectByName } from '@server/modules/subjects';
import { lessonKindSchema } from '@contract/courses';
import { transaction } from '@server/runtime/context';
import { joinFreeCourse } from '../enrolment';
import { addChapter, addLesson, addStage, type NewLesson } from '../outline';
import { createCourse, type Course } from '../records';
import { ACCOUNTING_COURSES } from './accounting';
import { DEMO_COURSE_TITLES, type DemoCourseKey } from './find';
import type { DemoCourse, DemoLesson } from './outline-types';
import { TEACHING_COURSES } from './teaching';

const DEMO_COURSES = [...ACCOUNTING_COURSES, ...TEACHING_COURSES];

const LEARNERS_COURSES: DemoCourseKey[] = [
  'accounting-practice',
  'intermediate-accounting',
  'study-method',
];

async function createClassmates(): Promise<string[]> {
  const ids: string[] = [];
  const count = Math.max(...DEMO_COURSES.map(({ classSize }) => classSize));
  for (let index = 1; index <= count; index++) {
    const number = String(index).padStart(2, '0');
    const account = await createAccount({ phone: `138000001${number}`, name: `演示学员${number}` });
    ids.push(account.id);
  }
  return ids;
}

async function contentOf(lesson: DemoLesson): Promise<Omit<NewLesson, 'chapterId'>> {
  if (!('asset' in lesson)) return { ...lesson, kind: 'article' };
  const file = await demoFile(lesson.asset);
  return {
    title: DEMO_ASSETS[lesson.asset].title,
    kind: lessonKindSchema.parse(file.kind),
    fileId: file.id,
    isTrial: lesson.isTrial,
  };
}

async function publishCourse(demo: DemoCourse, teacherId: string): Promise<Course> {
  const cover = await demoFile(`cover-${demo.key}`);
  const course = await transaction(async () =>
    createCourse({
      ...demo.details,
      title: DEMO_COURSE_TITLES[demo.key],
      coverId: cover.id,
      subjectId: (await findSubjectByName(demo.subject))?.id,
      teachers: [{ userId: teacherId, role: `${demo.subject}主讲` }],
      weight: DEMO_COURSES.length - DEMO_COURSES.indexOf(demo),
      state: 'published',
    }),
  );
  for (const { stage, title, lessons } of demo.chapters) {
    const contents = await Promise.all(lessons.map(contentOf));
    await transaction(async () => {
      if (stage) await addStage({ courseId: course.id, title: stage });
      const chapter = await addChapter({ courseId: course.id, title });
      for (const content of contents) await addLesson({ ...content, chapterId: chapter.id });
    });
  }
  return course;
}

async function enrol(course: Course, userIds: string[]): Promise<void> {
  const isFree = course.priceFen === 0 && !course.password;
  for (const userId of userIds) {
    if (isFree) await joinFreeCourse(userId, course.id);
    else await grantAsStaff({ userId, productId: course.id });
  }
}

export async function seedCourses(): Promise<void> {
  const teacherId = await transaction(async () => (await demoAccount(DEMO_PHONES.teacher)).id);
  const classmateIds = await transaction(createClassmates);
  const learner = await transaction(() => demoAccount(DEMO_PHONES.learner));
  for (const demo of DEMO_COURSES) {
    const course = await publishCourse(demo, teacherId);
    const userIds = classmateIds.slice(0, demo.classSize);
    if (LEARNERS_COURSES.includes(demo.key)) userIds.push(learner.id);
    await transaction(() => enrol(course, userIds));
  }
}

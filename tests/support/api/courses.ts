import { addChapter, addLesson, createCourse } from '@server/modules/courses';

/** A published, free course with one article, unless `details` says otherwise. */
export function publishCourse(school, details = {}) {
  return school.run(async () => {
    const course = await createCourse({ title: '会计入门', state: 'published', ...details });
    const chapter = await addChapter({ courseId: course.id, title: '第一章' });
    const lesson = await addLesson({
      chapterId: chapter.id,
      title: '会计等式',
      kind: 'article',
      html: '<p>资产等于负债加所有者权益</p>',
    });
    return { ...course, chapter, lesson };
  });
}

const { randomUUID } = require('node:crypto');

async function joinCourses({ act }, { course, lockedCourse, column }) {
  await act('JoinTheCourse', { courseId: course.id });
  await act('check_course_password', { courseId: lockedCourse.id, password: 'qihang' });
  await act('CheckOfferingPassword', { id: column.id, password: 'qihang' });
  await act('QueryUpdateCourse');
  await act('Collection/Create', { productId: column.id });
  await act('CancleCollect', { productId: column.id });
  await act('OnClickClear');
}

async function watchLesson({ act }, { course, video, trial }) {
  await act('try_video_playinfo', { courseId: trial.course_id, chapterId: trial.id });
  const { ticket } = await act('playInfo', { courseId: course.id, chapterId: video.id });
  const sitting = { ticket, sittingId: randomUUID(), studiedMs: 1000, watched: [[0, 1000]] };
  await act('AddOrUpdateStudentRecord', { ...sitting, sequence: 1 });
  await act('PlayEnd', { ...sitting, sequence: 2 });
  await act('learningRecord', { courseId: course.id });
  await act('video_download_information', { chapterId: video.id });
}

async function planStudy({ act, asOwner }, { course, rollCall }) {
  const examDay = `${new Date().getFullYear() + 1}-05-20`;
  await act('StudyPlan/BatchCreate', { courseIds: [course.id], examDay });
  await act('StudyTime/Create', { weekdays: [1, 3], time: '20:00', isReminding: true });
  await act('GetPlanByDate', { day: new Date().toISOString().slice(0, 10) });
  await act('GetCalendarFeed');
  await act('StudyPlan/BatchDelete', { ids: course.id });
  await act('RecommendPlan/SignIn');
  const params = { id: rollCall.id };
  const { code } = await asOwner('GET /api/admin/roll-calls/{id}', { params });
  await act('InsertLessonsSignIn', { id: rollCall.id, code });
}

async function takeNotes({ act, friend }, { course, video }) {
  const note = { text: '有借必有贷', isOpen: false };
  const { id } = await act('Note/Create', {
    ...note,
    requestKey: randomUUID(),
    chapterId: video.id,
  });
  await act('Note/Update', { ...note, id, text: '借贷必相等' });
  await act('Note/SetViewable', { id, isOpen: true });
  await friend.act('JoinTheCourse', { courseId: course.id });
  await friend.act('CollectNote', { NoteId: id });
  await friend.act('RemoveCollectNote', { NoteId: id });
  await act('Note/Delete', { ids: id });
}

async function discussCourse({ act, friend }, { course }) {
  const saying = (text) => ({ text, requestKey: randomUUID() });
  const question = await act('PutQuestionsTo', { ...saying('什么是借方？'), courseId: course.id });
  const answer = await friend.act('PutAnswer', { ...saying('左边'), questionId: question.id });
  await act('PraiseAnswer', { id: answer.id, isPraised: true });
  await act('DeletePost', { id: question.id });
  await act('Evaluation/insert', { productId: course.id, rating: 5, text: '讲得很清楚' });
  await act('Evaluation/delete', { productId: course.id });
}

async function attendLive({ act }, { liveCourse, live }) {
  await act('JoinTheCourse', { courseId: liveCourse.id });
  await act('RecordCourseSubscribeRemind', { courseId: liveCourse.id, isSubscribed: true });
  await act('Reservation/Reservation', { chapterId: live.id, isReserved: true });
}

async function joinCamp({ act, firstRow }, { camp, term }) {
  await act('ChooseTerm', { id: camp.id, termId: term.id });
  await act('JoinOffering', { id: camp.id });
  const firstTask = (column) =>
    firstRow(
      `select max(${column}::text) as id from camp_tasks where camp_id = $1 and day_index = 0`,
      [camp.id],
    );
  await act('GetVideoInfo', { id: camp.id, nodeId: (await firstTask('lesson_id')).id });
  await act('StartTest', { id: camp.id, nodeId: (await firstTask('paper_id')).id });
}

async function claimCertificate({ act, userId, origin, firstRow }, { course }) {
  await firstRow(
    `insert into lesson_records (school_id, user_id, course_id, lesson_id, studied_ms, watched, has_reached_end, percent, position_ms, finished_at, active_at)
     select school_id, $1, course_id, id, 0, '[]', true, 100, 0, now(), now() from lessons where course_id = $2
     on conflict (school_id, user_id, lesson_id) do update set percent = 100, finished_at = now()`,
    [userId, course.id],
  );
  const { number } = await act('Certificate/Claim', {
    productId: course.id,
    holderName: '测试学员',
  });
  await act('Certificate/Verify', { number });
  await act('Certificate/GetPicture', { number, origin });
}

async function useMaterials({ act, friend }, { material, assistedMaterial }) {
  for (const name of ['AddMyMaterial', 'OpenMaterial', 'RemoveMyMaterial']) {
    await act(name, { id: material.id });
  }
  const { id } = await act('Assist/Start', { materialId: assistedMaterial.id });
  await friend.act('Assist/Help', { id });
}

async function browse({ act, origin }, { article, short, teacher, card, course }) {
  await act('Article/Like', { id: article.id, isLiked: true });
  await act('LikeShortKnowledge', { id: short.id, isLiked: true });
  await act('FollowTeacher', { id: teacher.id, isFollowed: true });
  await act('AddBrowseLog', { id: card.id });
  await act('BusinessCard/Praise', { id: card.id, isPraised: true });
  await act('CreateSearchKeyWord', { keyword: '会计' });
  await act('SearchDataPageList', { keyword: '会计', kind: 'course' });
  await act('CleanSearchKeyWord');
  await act('InsertOsUserBrowseRecord', {
    browsePageUrl: `${origin}/wxw/pages/index/index`,
    objectId: course.id,
  });
}

module.exports = [
  joinCourses,
  watchLesson,
  planStudy,
  takeNotes,
  discussCourse,
  attendLive,
  joinCamp,
  claimCertificate,
  useMaterials,
  browse,
];

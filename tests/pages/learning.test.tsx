import CampPage from '@app/pages-bootCamp/boot-camp-details-page/boot-camp-details-page';
import ReviewPage from '@app/pages-course/comment-publish/comment-publish';
import CoursePage from '@app/pages-course/course-details-page/course-details-page';
import LivesPage from '@app/pages-course/hot-live-broadcast/hot-live-broadcast';
import PlayPage from '@app/pages-course/pages-course-play/pages-course-play';
import SeriesPage from '@app/pages-course/series-courses-detail-page/series-courses-detail-page';
import ShortsPage from '@app/pages-course/short-knowledge/index';
import EventPage from '@app/pages-index/sign-in/index';
import DailyPage from '@app/pages-my/sign-in/sign-in';
import CardPage from '@app/pages-service/smart-user-card/smart-user-card';
import TeacherPage from '@app/pages-service/teacher-home/teacher-home';
import ColumnPage from '@app/pages-specialColumn/special-column-index/special-column-index';
import FavouritesPage from '@app/pages-study/collection/collection';
import NotePage from '@app/pages-study/note-details/note-details';
import EditNotePage from '@app/pages-study/note-update/note-update';
import NotesPage from '@app/pages-study/note/note';
import QuestionPage from '@app/pages-study/problem-details/problem-details';
import StudyTimesPage from '@app/pages-study/timetable-tips/timetable-tips';
import TimetablePage from '@app/pages-study/timetable/timetable';
import RollCallPage from '@app/pages/studentSignIn/index';
import { offeringForm } from '@tests/support/offering-form';
import { waitFor } from '@tests/support/pages';
import { asOwner } from '@tests/support/pages/enrolled-learner';
import { hasLeft, idOf, newVisitor } from '@tests/support/pages/visitor';

const DAY_MS = 86_400_000;

const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString();

async function publishCourse(title) {
  const course = await asOwner('POST /api/admin/courses', { title, subjectId: null });
  const path = `/api/admin/courses/${course.id}`;
  const chapter = await asOwner(`POST ${path}/sections`, { level: 'chapter', title: '第一章' });
  const content = { title: '第一讲', kind: 'article', html: '<p>正文</p>', isTrial: false };
  const lesson = await asOwner(`POST ${path}/chapters/${chapter.id}/lessons`, content);
  await asOwner(`POST ${path}/publish`, {});
  return { course, lesson };
}

const takeDown = ({ id }) => asOwner(`POST /api/admin/courses/${id}/take-down`, {});

let course, lesson;

/** A course of this file's own, so that what is written here shows in no other test's lists. */
beforeAll(async () => {
  ({ course, lesson } = await publishCourse('页面测试课'));
  await takeDown(course);
});

async function newStudent() {
  const account = await newVisitor();
  await asOwner('POST /api/admin/entitlements/grant', {
    userId: account.userId,
    productId: course.id,
  });
  return account;
}

test('a note is written at its moment, made public, and deleted from the list', async () => {
  const { open, send, expectOf } = await newStudent();
  const NOTES = 'GET /api/consumer-pc/Note/GetPagedList';
  const editor = await open(EditNotePage, { chapterId: lesson.id, at: '65000' });
  await editor.input('重点、疑问、自己的理解……', '先记等式');
  await editor.tap('保存');
  await hasLeft(editor);
  const [note] = (await send(NOTES)).items;
  expect(note).toMatchObject({ text: '先记等式', sharing: 'private' });

  const details = await open(NotePage, { id: note.id });
  details.fireEvent.click(await details.findByRole('switch'));
  await expectOf(NOTES, {}, { items: [{ sharing: 'public' }] });

  const list = await open(NotesPage);
  await list.tap('管理');
  await list.tap('先记等式');
  await list.tap('删除 1 条');
  await list.tap('删除');
  await list.waitFor('还没有写过笔记');
});

test('a question gets an answer', async () => {
  const { open, send } = await newStudent();
  const body = { requestKey: 'a-question-key-1', courseId: course.id, text: '借方是什么？' };
  const { id } = await send('POST /api/consumer-uc/QuestionsAndAnswerApp/PutQuestionsTo', { body });
  const page = await open(QuestionPage, { id });
  await page.tap('补充或追问');
  await page.input('说说你的理解', '是账户的左方吗');
  await page.tap('发布');
  await page.waitForGone('还没有回答');
  await page.waitFor('是账户的左方吗');
});

test('a review needs its stars', async () => {
  const { open, expectOf } = await newStudent();
  const page = await open(ReviewPage, { id: course.id });
  await page.input('讲得怎么样？对你备考有什么帮助？', '讲得清楚');
  await page.tap('发表');
  await page.waitFor('请先点星星打分');
  await page.tap('4 星');
  await page.tap('发表');
  await expectOf(
    'GET /api/consumer-msc/Evaluation/GetMine',
    { productId: course.id },
    { review: { rating: 4, text: '讲得清楚' } },
  );
});

test('a favourite is removed from its list', async () => {
  const { open, send } = await newStudent();
  await send('POST /api/consumer-pc/Collection/Create', { body: { productId: course.id } });
  const page = await open(FavouritesPage);
  await page.tap('取消收藏');
  await page.waitFor('还没有收藏');
});

test('free days are saved, and a plan is shown and dropped', async () => {
  const { open, send, expectOf, userId } = await newStudent();
  const times = await open(StudyTimesPage);
  await times.tap('周日');
  await times.tap('保存');
  await expectOf(`GET /api/consumer-pc/StudyTime/${userId}`, {}, { weekdays: [1, 2, 3, 4, 5, 6] });

  const body = { courseIds: [course.id], examDay: inDays(30).slice(0, 10) };
  await send('POST /api/consumer-pc/StudyPlan/BatchCreate', { body });
  const timetable = await open(TimetablePage);
  await timetable.tap('还剩 1 节');
  await timetable.tap('删除计划');
  await timetable.waitFor('填上考试日期');
});

test('the day’s check-in starts a streak', async () => {
  const page = await (await newStudent()).open(DailyPage);
  await page.tap('立即签到');
  await page.waitFor('今天已签到');
});

test('a scanned code checks in to a lesson', async () => {
  const { open, expectOf } = await newStudent();
  const { id } = await asOwner('POST /api/admin/roll-calls', {
    courseId: course.id,
    title: '面授',
    minutes: 5,
  });
  const { code } = await asOwner(`GET /api/admin/roll-calls/${id}`);
  await (await open(RollCallPage, { id, code })).tap('确认签到');
  await expectOf(
    'GET /api/consumer-pc/Curriculum/GetStudentBaseInfo',
    { id },
    { attendedCount: 1 },
  );
});

test('an event without a place needs no position', async () => {
  const { open, expectOf } = await newStudent();
  const event = {
    title: '线上宣讲',
    address: '会议室',
    startsAt: inDays(-1),
    endsAt: inDays(1),
    radiusMetres: 100,
  };
  const { id } = await asOwner('POST /api/admin/site-events', event);
  await (await open(EventPage, { id })).tap('立即签到');
  await expectOf(
    'GET /api/consumer-oc/SignInActivity/sign_in_activity_data',
    { id },
    { number: 1 },
  );
});

test('a live lesson is reserved from the list', async () => {
  const { open, expectOf } = await newStudent();
  await (await open(LivesPage)).tap('预约');
  await expectOf(
    'GET /api/consumer-pc/Curriculum/GetListByLiveType',
    { scope: 'mine' },
    { total: 1 },
  );
});

test('a teacher is followed, a card praised and a short video liked', async () => {
  const { open, send, expectOf } = await newStudent();
  await (await open(TeacherPage, { id: idOf(TeacherPage) })).tap('关注');
  await expectOf(
    'GET /api/consumer-pc/TeacherApp/GetTeacherBaseData',
    { id: idOf(TeacherPage) },
    { isFollowed: true },
  );
  await (await open(CardPage, { id: idOf(CardPage) })).tap('靠谱');
  await expectOf(
    'GET /api/consumer-uc/BusinessCard/GetInfo',
    { id: idOf(CardPage) },
    { isPraised: true },
  );

  const shorts = await open(ShortsPage);
  shorts.fireEvent.click((await shorts.findAllByLabelText(/^点赞/))[0]);
  await waitFor(async () => {
    const { items } = await send('GET /api/consumer-pc/Curriculum/GetShortKnowledgeList');
    expect(items[0].isLiked).toBe(true);
  });
});

async function publish(kind, details) {
  const { id } = await asOwner(`POST /api/admin/${kind}`, offeringForm(details));
  await asOwner(`POST /api/admin/offerings/${id}/publish`, {});
  return id;
}

test('a camp is joined in the chosen term, with its password', async () => {
  const termIn = (name, days) => ({
    name,
    startDay: inDays(days).slice(0, 10),
    joinUntil: inDays(days).slice(0, 10),
  });
  const id = await publish('camps', {
    password: 'spring',
    unlockRule: 'date',
    terms: [termIn('早班', 5), termIn('晚班', 40)],
    days: [{ title: '入门', tasks: [{ kind: 'lesson', id: lesson.id }] }],
  });
  const { open, expectOf } = await newStudent();
  const page = await open(CampPage, { id });
  await page.tap('晚班');
  await expectOf('GET /api/consumer-pc/TrainingCamp/GetInfo', { id }, { myTerm: { name: '晚班' } });
  await page.tap('输入密码加入');
  await page.input('加入密码', 'spring');
  await page.tap('加入');
  await expectOf(
    'GET /api/consumer-pc/TrainingCamp/GetLearningRecord',
    { id },
    { term: { name: '晚班' } },
  );
});

test('a free column is subscribed to', async () => {
  const id = await publish('bundles', { type: 'column', productIds: [course.id] });
  const { open, expectOf } = await newStudent();
  await (await open(ColumnPage, { id })).tap('免费订阅');
  await expectOf(
    'GET /api/consumer-pc/SpecialColumn/GetSpecialColumnBaseData',
    { id },
    { isOwned: true },
  );
});

test('a note is edited, and a classmate collects it beside the lesson and lets it go', async () => {
  const [author, classmate] = [await newStudent(), await newStudent()];
  const { id } = await author.send('POST /api/consumer-pc/Note/Create', {
    body: { chapterId: lesson.id, text: '初稿', isOpen: true, requestKey: 'a-note-key-1' },
  });
  const editor = await author.open(EditNotePage, { id });
  await editor.input('笔记内容', '借贷必相等');
  await editor.tap('保存');
  await hasLeft(editor);

  const expectCollected = (collectCount) =>
    author.expectOf('GET /api/consumer-pc/Note/GetById', { id }, { collectCount });
  const page = await classmate.open(PlayPage, { courseId: course.id, chapterId: lesson.id });
  await page.tap('笔记');
  await page.waitFor('借贷必相等');
  await page.tap('收藏');
  await expectCollected(1);
  await page.tap('已收藏 1');
  await expectCollected(0);
});

test('a course is collected from its page, and cleared once it is taken down', async () => {
  const { id } = (await publishCourse('即将下架的课')).course;
  const { open, expectOf } = await newVisitor();
  await (await open(CoursePage, { id })).tap('收藏');
  await expectOf('GET /api/consumer-pc/Collection/GetCollectionList', {}, { items: [{ id }] });

  await takeDown({ id });
  const favourites = await open(FavouritesPage);
  await favourites.tap('一键清除');
  await favourites.waitFor('还没有收藏');
});

test('every live of a course is subscribed to with one switch', async () => {
  const { open, send, expectOf } = await newVisitor();
  const { items } = await asOwner('GET /api/admin/courses?keyword=考前直播课');
  const courseId = items[0].id;
  await send('POST /api/consumer-pc/Study/JoinTheCourse', { body: { courseId } });
  const page = await open(CoursePage, { id: courseId });
  page.fireEvent.click(await page.findByRole('switch', { name: '每次直播都提醒我' }));
  await expectOf(
    'GET /api/consumer-uc/User/CheckUserSubscribeRemind',
    { courseId },
    { isSubscribed: true },
  );
});

test('an owned series starts at its first course', async () => {
  const { open, userId } = await newVisitor();
  const id = idOf(SeriesPage);
  await asOwner('POST /api/admin/entitlements/grant', { userId, productId: id });
  const page = await open(SeriesPage, { id });
  await page.waitFor('我的进度');
  await page.tap('开始学习');
  await hasLeft(page);
  expect(page.navigations[0].url).toContain('pages-course-play?courseId=');
});

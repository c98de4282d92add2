import CampusPage from '@app/pages/campus/campus';
import TopicsPage from '@app/pages-campus/pages-all-topic/pages-all-topic';
import CirclePage from '@app/pages-campus/pages-circlet-details/pages-circlet-details';
import CirclesPage from '@app/pages-campus/pages-circlet-list/pages-circlet-list';
import PostPage from '@app/pages-campus/pages-circlet-dynamic/pages-circlet-dynamic';
import CircleChatPage from '@app/pages-campus/pages-chat-room/pages-chat-room';
import TopicPage from '@app/pages-campus/pages-topic-details/pages-topic-details';
import PersonPage from '@app/pages-campus/pages-user-dynamic/pages-user-dynamic';
import WorkOrderPage from '@app/pages-my/opinion-feedback/feedback-details/feedback-details';
import FeedbackPage from '@app/pages-my/opinion-feedback/feedback/feedback';
import LeaveMessagePage from '@app/pages-my/opinion-feedback/leave-message/leave-message';
import { newVisitor, hasLeft, idOf } from '@tests/support/pages/visitor';

const CAMPUS = '/api/consumer-uc/PcCampusApp';
const WORK = '/api/consumer-uc/WorkOrderManage';

async function postWithComment(author) {
  const write = (name, body) =>
    author.send(`POST ${CAMPUS}/${name}`, { body: { requestKey: 'page-test-key', ...body } });
  const { id } = await write('SendCampusDynamic', { text: '页面测试的动态' });
  await write('CampusDynamicComment', { id, text: '自己先评论' });
  return id;
}

test('a circle is joined from its list, and a topic followed from its page', async () => {
  const { open, expectOf } = await newVisitor();
  const circles = await open(CirclesPage);
  await circles.tap('生活');
  await circles.waitForGone('教资上岸圈');
  await circles.waitFor('在职备考圈');
  await circles.tap('加入');
  await expectOf(`GET ${CAMPUS}/GetAttentionCircleList`, {}, { items: [{ name: '在职备考圈' }] });

  const topic = await open(TopicPage, { id: idOf(TopicPage) });
  await topic.tap('关注');
  await expectOf(`GET ${CAMPUS}/GetAttentionTopicList`, {}, { items: [{ name: '分录怎么记' }] });
});

test('a room asks an outsider to join, and says why a message was refused', async () => {
  const page = await (await newVisitor()).open(CircleChatPage, { id: idOf(CircleChatPage) });
  await page.tap('加入圈子');
  await page.input('输入消息', '有人代考吗');
  await page.tap('发送');
  await page.waitFor('不允许发布的词');
  await page.tap('删除');
  await page.waitForGone('有人代考吗');
});

test('a post is collected, answered and tipped in vain, and its author blocked', async () => {
  const [author, { open, expectOf }] = [await newVisitor(), await newVisitor()];
  const id = await postWithComment(author);
  const page = await open(PostPage, { id });
  await page.tap('收藏');
  await page.tap('回复');
  await page.input('友善交流，一起进步', '我的回复');
  await page.tap('发布');
  await expectOf(
    `GET ${CAMPUS}/GetCampusDynamicDetailInfo`,
    { id },
    { isCollected: true, commentCount: 2 },
  );
  await page.tap('打赏');
  await page.tap('打赏 1 学币');
  await page.waitFor('学币不足');

  const profile = await open(PersonPage, { id: author.userId });
  profile.fireEvent.click(await profile.findByLabelText('更多操作'));
  await profile.tap('拉黑');
  await profile.waitFor('彼此的动态');
  await profile.tap('拉黑');
  await profile.waitFor('你已拉黑对方');
});

test('feedback is sent, added to, closed and rated', async () => {
  const { open, send, expectOf } = await newVisitor();
  const form = await open(FeedbackPage);
  await form.tap('功能异常');
  await form.input('内容', '打不开讲义');
  await form.tap('提交');
  await hasLeft(form);
  const [{ id }] = (await send(`GET ${WORK}/GetWorkOrderList`)).items;

  const note = await open(LeaveMessagePage, { id });
  await note.input('补充说明', '现在好了');
  await note.tap('发送留言');
  await hasLeft(note);

  const details = await open(WorkOrderPage, { id });
  await details.waitFor('现在好了');
  await details.tap('已解决');
  await details.tap('关闭反馈');
  details.fireEvent.click(await details.findByLabelText('4 星'));
  await details.tap('提交评价');
  await expectOf(`GET ${WORK}/GetWorkOrder`, { id }, { state: 'closed', rating: 4 });
});

test('a followed topic and circle fill the feed, until they are left', async () => {
  const { open, send, expectOf } = await newVisitor();
  await send(`POST ${CAMPUS}/JoinCircle`, { body: { id: idOf(CirclePage) } });
  await send(`POST ${CAMPUS}/FocusOnTopics`, { body: { id: idOf(TopicPage) } });
  const [{ text }] = (await send(`GET ${CAMPUS}/CareCampusDynamicPageList`)).items;
  const followed = await open(CampusPage);
  followed.fireEvent.click(await followed.findByRole('tab', { name: '关注' }));
  await followed.waitFor(text);

  const topics = await open(TopicsPage);
  await topics.tap('我关注的');
  await topics.tap('已关注');
  await topics.waitFor('还没有关注话题');
  await (await open(CirclePage, { id: idOf(CirclePage) })).tap('已加入');
  await expectOf(`GET ${CAMPUS}/GetAttentionCircleList`, {}, { items: [] });

  const emptied = await open(CampusPage);
  emptied.fireEvent.click(await emptied.findByRole('tab', { name: '关注' }));
  await emptied.waitFor('关注的人、圈子和话题还没有动态');
});

test('a post and its comment are liked, and its author deletes it', async () => {
  const [author, reader] = [await newVisitor(), await newVisitor()];
  const id = await postWithComment(author);
  const page = await reader.open(PostPage, { id });
  await page.waitFor('自己先评论');
  for (const like of page.getAllByText('赞')) page.fireEvent.click(like);
  await reader.expectOf(`GET ${CAMPUS}/GetCampusDynamicDetailInfo`, { id }, { likeCount: 1 });
  await reader.expectOf(
    `GET ${CAMPUS}/GetCampusDynamicCommentPageList`,
    { id },
    { items: [{ isLiked: true, likeCount: 1 }] },
  );

  const own = await author.open(PostPage, { id });
  own.fireEvent.click(await own.findByLabelText('更多操作'));
  await own.tap('删除');
  await own.waitFor('删除这条动态和它的全部评论？');
  await own.tap('删除');
  await hasLeft(own);
  await author.expectOf(
    `GET ${CAMPUS}/MyCampusDynamicPageList`,
    { id: author.userId },
    { items: [] },
  );
});

test('a person’s page lists their collections, courses, fans and follows', async () => {
  const [{ open, send, userId: id }, other] = [await newVisitor(), await newVisitor()];
  await send(`POST ${CAMPUS}/CampusDynamicCollect`, {
    body: { id: await postWithComment(other), isOn: true },
  });
  await send(`POST ${CAMPUS}/FocusOnAlumni`, { body: { id: other.userId } });
  const page = await open(PersonPage, { id });
  const show = async (name) => page.fireEvent.click(await page.findByRole('tab', { name }));
  await show('收藏');
  await page.waitFor('页面测试的动态');
  await show('课程');
  await page.waitFor('还没有在学的课程');
  await show('粉丝');
  await page.waitFor('还没有粉丝');
  await show('关注');
  await page.tap('已关注');
  await page.waitFor('还没有关注别人');
});

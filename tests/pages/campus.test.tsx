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
  const write = (name, body) =>
    author.send(`POST ${CAMPUS}/${name}`, { body: { requestKey: 'page-test-key', ...body } });
  const { id } = await write('SendCampusDynamic', { text: '页面测试的动态' });
  await write('CampusDynamicComment', { id, text: '自己先评论' });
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

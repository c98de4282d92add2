const { randomUUID } = require('node:crypto');

const saying = (text) => ({ text, requestKey: randomUUID() });

async function publish({ act, friend }, { circle, topic }) {
  await act('JoinCircle', { id: circle.id });
  await act('FocusOnTopics', { id: topic.id });
  const place = { circleId: circle.id, topicId: topic.id };
  const { id } = await act('SendCampusDynamic', { ...saying('今天学完第一章'), ...place });
  await friend.act('CampusDynamicComplaint', { id, reason: 'spam' });
  await act('DeleteMyCampusDynamic', { id });
  await act('CancelAttentionTopics', { id: topic.id });
  await act('SignOutCircle', { id: circle.id });
  await act('SetShowsStudy', { showsStudy: true });
}

async function react({ act, friend }, { post }) {
  await act('CampusDynamicLike', { id: post.id, isOn: true });
  await act('CampusDynamicCollect', { id: post.id, isOn: true });
  await act('ShareOrCoin', { id: post.id, coins: 1 });
  const { id } = await act('CampusDynamicComment', { ...saying('一起加油'), id: post.id });
  await friend.act('ReplyCampusDynamicComment', { ...saying('加油'), id });
  await friend.act('CampusDynamicCommentGiveLike', { id, isOn: true });
  await act('DeleteCampusDynamicComment', { id });
}

async function befriend({ act, userId, friend }) {
  await act('FocusOnAlumni', { id: friend.userId });
  const letter = { kind: 'private', id: friend.userId, ...saying('你好') };
  const { sequence } = await act('PersonalLetter/Send', letter);
  await friend.act('PersonalLetter/Read', { kind: 'private', id: userId, sequence });
  await act('CancelFocusOnAlumni', { id: friend.userId });
  for (const isBlocked of [true, false]) await act('BlockPerson', { id: friend.userId, isBlocked });
}

async function readNotices({ act, userId, firstRow }) {
  await act('Notice/Read', await firstRow('select id from notices where user_id = $1', [userId]));
  await act('ReadByType', { type: 'social' });
  await act('ReadAll');
}

async function askForHelp({ act, asOwner }) {
  const feedback = { text: '视频加载很慢，请帮忙看看', category: 'other' };
  const { id } = await act('SubmitFeedback', feedback);
  await act('CreateWorkOrderDialogue', { id, text: '换了网络也一样' });
  const body = { text: '已经修复' };
  await asOwner('POST /api/admin/work-orders/{id}/messages', { params: { id }, body });
  await act('SetRead', { id });
  await act('CloseWorkOrder', { id });
  await act('CustomerReviews', { id, reviews: 5 });
}

module.exports = [publish, react, befriend, readNotices, askForHelp];

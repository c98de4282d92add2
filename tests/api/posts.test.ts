import sharp from 'sharp';
import { checkLedger } from '@server/modules/ledger';
import { setUpServer } from '@tests/support/api';
import { asMember, CAMPUS, setUpCampus, textsOf, uploadPhoto } from '@tests/support/api/community';
import { coinsOf, gift, move } from '@tests/support/api/ledger';
import { inboxOf, titlesOf } from '@tests/support/api/notices';
import { enrol, makeCourse, ARTICLE } from '@tests/support/api/study';
import { picture } from '@tests/support/media/fixtures';

const server = setUpServer();

const DETAILS = 'GetCampusDynamicDetailInfo';
const COMMENTS = 'GetCampusDynamicCommentPageList';

test('a feed neither repeats nor skips while posts arrive, pass review and are deleted', async () => {
  const { ann, guest, approve, reviews } = await setUpCampus(server);
  await ann.post('包过的说法不可信');
  const made = [];
  for (const text of ['一', '二', '三', '四', '五']) made.push(await ann.post(text));

  const first = await guest.feed({ PageSize: 2 });
  await ann.post('六');
  server.clock.advance(1000);
  await approve(await reviews());
  await ann.call(`DELETE ${CAMPUS}/DeleteMyCampusDynamic`, { query: { id: made[3].id } });
  const second = await guest.feed({ PageSize: 2, Cursor: first.next });
  const third = await guest.feed({ PageSize: 2, Cursor: second.next });

  expect([first, second, third].map(textsOf)).toEqual([['五', '四'], ['三', '二'], ['一']]);
  expect(third.next).toBeNull();
  expect(textsOf(await guest.feed({ PageSize: 2 }))).toEqual(['包过的说法不可信', '六']);
  expect(await guest.tryGet('RecommendCampusDynamicPageList', { Cursor: '1_2_3' })).toMatchObject({
    status: 400,
  });
});

test('posts of one instant are each shown once', async () => {
  const { ann, guest } = await setUpCampus(server);
  for (const text of ['a', 'b', 'c']) {
    await ann.call(`POST ${CAMPUS}/SendCampusDynamic`, {
      body: { text, requestKey: text.repeat(8) },
    });
  }
  const first = await guest.feed({ PageSize: 2 });
  const second = await guest.feed({ Cursor: first.next });
  expect([...textsOf(first), ...textsOf(second)].toSorted()).toEqual(['a', 'b', 'c']);
});

test('a topic’s hot feed keeps its order while it is read', async () => {
  const { ann, bo, guest, topic } = await setUpCampus(server);
  const [cold, liked, discussed] = [
    await ann.post('冷', { topicId: topic.id }),
    await ann.post('赞', { topicId: topic.id }),
    await ann.post('评', { topicId: topic.id }),
  ];
  await bo.act('CampusDynamicLike', { id: liked.id, isOn: true });
  await bo.act('CampusDynamicComment', { id: discussed.id, text: '好' });
  const hot = { topicId: topic.id, sort: 'hot' };

  const first = await guest.feed({ ...hot, PageSize: 1 });
  for (const text of ['一', '二']) await bo.act('CampusDynamicComment', { id: cold.id, text });
  expect(textsOf(first)).toEqual(['评']);
  expect(textsOf(await guest.feed({ ...hot, Cursor: first.next }))).toEqual(['赞', '冷']);
  expect(textsOf(await guest.feed(hot))).toEqual(['冷', '评', '赞']);
});

test('the followed feed holds people, circles and topics; pins lead the recommended one', async () => {
  const { ann, bo, newMember, owner, circle, topic } = await setUpCampus(server);
  const cai = await newMember('小蔡');
  expect(await cai.tryPost('圈', { circleId: circle.id })).toMatchObject({ status: 403 });
  await cai.act('JoinCircle', circle);
  const { id } = await cai.post('无关');
  await cai.post('圈', { circleId: circle.id });
  await cai.post('题', { topicId: topic.id });
  await bo.post('人');
  await ann.act('FocusOnAlumni', { id: bo.userId });
  await ann.act('JoinCircle', circle);
  await ann.act('FocusOnTopics', topic);
  expect(textsOf(await ann.get('CareCampusDynamicPageList'))).toEqual(['人', '题', '圈']);
  expect(await ann.get('GetCircleDetail', circle)).toMatchObject({
    memberCount: 2,
    postCount: 1,
    isJoined: true,
  });
  expect(await ann.get('GetTopicDetail', topic)).toMatchObject({
    followerCount: 1,
    postCount: 1,
    isFollowed: true,
  });

  await ann.act('SignOutCircle', circle, 'PUT');
  await ann.act('CancelAttentionTopics', topic, 'PUT');
  await ann.act('CancelFocusOnAlumni', { id: bo.userId }, 'PUT');
  expect(textsOf(await ann.get('CareCampusDynamicPageList'))).toEqual([]);

  await owner.call('PUT /api/admin/posts/{id}/pin', { params: { id }, body: { isPinned: true } });
  expect(textsOf(await ann.feed())).toEqual(['无关', '人', '题', '圈']);
  expect(textsOf(await ann.feed({ keyword: '题' }))).toEqual(['题']);
});

test('a post is moderated, made once, and takes only its author’s photos', async () => {
  const { ann, bo, reject, reviews } = await setUpCampus(server);
  expect(await ann.tryPost('找人代考')).toMatchObject({
    status: 400,
    msg: expect.stringContaining('代考'),
  });
  expect(await ann.tryPost('')).toMatchObject({ status: 400 });
  expect(await ann.tryPost('图', { photoIds: [await uploadPhoto(bo)] })).toMatchObject({
    status: 400,
  });
  const twice = { requestKey: 'the-same-key' };
  expect(await ann.post('一次', twice)).toEqual(await ann.post('一次', twice));

  const waiting = await ann.post('包过', { photoIds: [await uploadPhoto(ann)] });
  expect(await bo.tryGet(DETAILS, { id: waiting.id })).toMatchObject({ status: 404 });
  await reject(await reviews());
  expect(await ann.get(DETAILS, { id: waiting.id })).toMatchObject({
    sharing: 'rejected',
    photoIds: [],
  });
  expect(textsOf(await ann.get('MyCampusDynamicPageList', { id: ann.userId }))).toEqual([
    '包过',
    '一次',
  ]);
  expect(textsOf(await bo.get('MyCampusDynamicPageList', { id: ann.userId }))).toEqual(['一次']);
});

test('a photo loses its location, and goes with its post', async () => {
  const { ann, bo, guest } = await setUpCampus(server);
  const located = await picture()
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '39/1 54/1 0/1' } })
    .jpeg()
    .toBuffer();
  const params = { id: await uploadPhoto(ann, 'Inside', located) };
  const { id } = await ann.post('', { photoIds: [params.id] });
  const fetchPhoto = () => guest.send('GET /api/Res/imageFile/{id}', { params });
  expect((await sharp(located).metadata()).exif).toBeDefined();
  expect((await sharp((await fetchPhoto()).rawPayload).metadata()).exif).toBeUndefined();

  const remove = (person) =>
    person.attempt(`DELETE ${CAMPUS}/DeleteMyCampusDynamic`, { query: { id } });
  expect(await remove(bo)).toMatchObject({ status: 403 });
  await remove(ann);
  await server.drainJobs();
  expect((await fetchPhoto()).statusCode).toBe(404);
});

test('a repeated like, share or follow counts and tells once', async () => {
  const { ann, bo } = await setUpCampus(server);
  const { id } = await ann.post('你好');
  for (const isOn of [true, true, false, true]) await bo.act('CampusDynamicLike', { id, isOn });
  for (const call of ['PcCampusApp/FocusOnAlumni', 'OnlineSchoolUserApp/FollowOnlineSchoolUser']) {
    await bo.act('ShareOrCoin', { id });
    await bo.call(`POST /api/consumer-uc/${call}`, { body: { id: ann.userId } });
  }
  expect(await bo.get(DETAILS, { id })).toMatchObject({
    likeCount: 1,
    shareCount: 1,
    isLiked: true,
  });
  expect(await bo.get('GetCampusUserBaseInfo', { id: ann.userId })).toMatchObject({
    fanCount: 1,
    postCount: 1,
    isFollowed: true,
  });
  expect(await titlesOf(ann)).toEqual(['你有新的粉丝', '小博赞了你的动态']);
  expect((await ann.get('MyFansPageList', { id: ann.userId })).items).toMatchObject([
    { name: '小博', isFollowed: false },
  ]);
  expect(await ann.act('FocusOnAlumni', { id: ann.userId.toUpperCase() })).toMatchObject({
    status: 400,
  });
});

test('a tip moves coins once, and only what is there', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const { id } = await ann.post('笔记');
  await move(school, gift(coinsOf(bo), 300));
  const tip = (person, coins, headers = {}) =>
    person.attempt(`POST ${CAMPUS}/ShareOrCoin`, { body: { id, coins }, headers });
  const retried = { 'idempotency-key': 'one-tip-only' };
  await tip(bo, 2, retried);
  expect((await tip(bo, 2, retried)).data.tippedCoins).toBe(2);
  expect(await tip(bo, 2)).toMatchObject({ status: 409, msg: '学币不足：需要 2 个，现有 1 个' });
  expect(await tip(bo, 1, { 'x-platform': 'weapp' })).toMatchObject({ status: 403 });
  expect(await tip(ann, 1)).toMatchObject({ status: 400 });
  expect((await ann.call('GET /api/consumer-uc/PurseApp/GetPurseInfo')).coinsFen).toBe(200);
  expect(await school.run(checkLedger)).toEqual([]);
});

test('replies lie beneath their comment and tell whom they answer', async () => {
  const { ann, bo, newMember, guest, reviewer } = await setUpCampus(server);
  const cai = await newMember('小蔡');
  const { id } = await ann.post('问题');
  const comment = (await bo.act('CampusDynamicComment', { id, text: '评论' })).data;
  const reply = (await cai.act('ReplyCampusDynamicComment', { id: comment.id, text: '回复' })).data;
  await ann.act('ReplySubsetCampusDynamicComment', { id: reply.id, text: '再回复' });
  for (const person of [ann, ann])
    await person.act('CampusDynamicCommentGiveLike', { id: comment.id, isOn: true });

  expect((await guest.get(COMMENTS, { id })).items).toMatchObject([
    { text: '评论', replyCount: 2, likeCount: 1 },
  ]);
  expect((await guest.get(COMMENTS, { id, commentId: comment.id })).items).toMatchObject([
    { text: '回复', replyToName: null },
    { text: '再回复', replyToName: '小蔡' },
  ]);
  expect(await inboxOf(ann)).toMatchObject([
    { title: '小博评论了你的动态', pushId: '105-1', params: { id } },
  ]);
  expect([await titlesOf(bo), await titlesOf(cai)]).toEqual([['小蔡回复了你'], ['安安回复了你']]);

  const remove = (person, one) =>
    person.attempt(`DELETE ${CAMPUS}/DeleteCampusDynamicComment`, { query: { id: one.id } });
  expect(await remove(cai, comment)).toMatchObject({ status: 403 });
  await remove(ann, reply);
  expect((await guest.get(DETAILS, { id })).commentCount).toBe(2);
  await reviewer.call('POST /api/admin/post-comments/{id}/remove', {
    params: comment,
    body: { reason: '广告' },
  });
  expect((await guest.get(DETAILS, { id })).commentCount).toBe(0);
  expect(await guest.tryGet(COMMENTS, { id, commentId: comment.id })).toMatchObject({
    status: 404,
  });
});

test('a block parts two people both ways, until it is lifted', async () => {
  const { ann, bo, newMember } = await setUpCampus(server);
  const [hers] = [await ann.post('她的'), await bo.post('他的')];
  const neutral = await (await newMember('小蔡')).post('别人的');
  await bo.act('CampusDynamicComment', { id: neutral.id, text: '他的评论' });
  await bo.act('FocusOnAlumni', { id: ann.userId });
  await ann.block(bo);

  expect([textsOf(await ann.feed()), textsOf(await bo.feed())]).toEqual([
    ['别人的', '她的'],
    ['别人的', '他的'],
  ]);
  expect(textsOf(await ann.get(COMMENTS, { id: neutral.id }))).toEqual([]);
  expect(await bo.get('WhetherFollowThisPerson', { id: ann.userId })).toEqual({
    isFollowed: false,
  });
  expect(await bo.act('FocusOnAlumni', { id: ann.userId })).toMatchObject({ status: 403 });
  expect(await bo.act('CampusDynamicComment', { id: hers.id, text: '喂' })).toMatchObject({
    status: 404,
  });
  expect((await ann.get('MyBlockedPageList')).items).toMatchObject([{ name: '小博' }]);

  await ann.block(bo, false);
  expect(textsOf(await bo.feed())).toContain('她的');
});

test('collections and courses are private until shown, and only posters are found', async () => {
  const { school, ann, bo, newMember } = await setUpCampus(server);
  const { course } = await makeCourse(school, [ARTICLE]);
  await enrol(school, ann, course);
  await ann.act('CampusDynamicCollect', { id: (await bo.post('好文')).id, isOn: true });
  const hers = { id: ann.userId };
  for (const name of ['CollectCampusDynamicPageList', 'GetStudyCoursePageList']) {
    expect(await bo.tryGet(name, hers)).toMatchObject({ status: 403 });
    expect((await ann.get(name, hers)).items).toHaveLength(1);
  }
  await ann.act('SetShowsStudy', { showsStudy: true }, 'PUT');
  expect((await bo.get('GetStudyCoursePageList', hers)).items).toMatchObject([
    { id: course.id, isOwned: false },
  ]);

  await (await newMember('13912345678')).post('你好');
  const find = async (keyword) =>
    (
      await bo.call('GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList', {
        query: { keyword },
      })
    ).items.map(({ name }) => name);
  expect([await find('博'), await find('安'), await find('139'), await find('1391')]).toEqual([
    ['小博'],
    [],
    ['139****5678'],
    [],
  ]);
  expect(await find('9****5')).toEqual(['139****5678']);
});

test('a report removes a post, tells everyone, and may mute its author for a time', async () => {
  const { ann, bo, newMember, reviewer, guest } = await setUpCampus(server);
  const cai = await newMember('小蔡');
  const { id } = await ann.post('加我领资料');
  const complain = (person, details = {}) =>
    person.act('CampusDynamicComplaint', { id, reason: 'spam', ...details });
  await complain(bo, { photoIds: [await uploadPhoto(bo, 'Private')] });
  await complain(bo);
  await complain(cai);
  expect(await complain(ann)).toMatchObject({ status: 400 });
  const { items } = await reviewer.call('GET /api/admin/reports');
  expect(items).toMatchObject([
    { quotedText: '加我领资料', evidenceUrls: [expect.stringContaining('signedFile')] },
    { reporterName: '小蔡' },
  ]);

  const uphold = (params) =>
    reviewer.attempt('POST /api/admin/reports/{id}/uphold', {
      params,
      body: { reason: '广告', muteDays: 2 },
    });
  await uphold(items[0]);
  expect(await uphold(items[1])).toMatchObject({ status: 409 });
  expect(textsOf(await guest.feed())).toEqual([]);
  expect((await titlesOf(ann)).toSorted()).toEqual(['你已被禁言 2 天', '你的动态已被撤下']);
  expect([await titlesOf(bo), await titlesOf(cai)]).toEqual([['举报处理结果'], ['举报处理结果']]);
  expect(await ann.tryPost('再发')).toMatchObject({
    status: 403,
    msg: expect.stringContaining('原因：广告'),
  });

  await reviewer.call('DELETE /api/admin/mutes/{id}', { params: { id: ann.userId } });
  expect(await ann.tryPost('再发')).toMatchObject({ status: 200 });
});

test('staff keep circles; a hidden one closes, and one in use is not deleted', async () => {
  const { ann, owner, circle, circleForm, topic } = await setUpCampus(server);
  expect(await owner.attempt('POST /api/admin/circles', { body: circleForm })).toMatchObject({
    status: 400,
  });
  expect(await ann.get('GetCircleClassifyList')).toEqual([{ value: 'exam', label: '备考' }]);
  expect((await ann.get('GetCircleTopicPageList', circle)).items).toMatchObject([topic]);
  await ann.act('JoinCircle', circle);
  const { id } = await ann.post('圈', { circleId: circle.id });
  expect(await owner.attempt('DELETE /api/admin/circles/{id}', { params: circle })).toMatchObject({
    status: 409,
  });

  await owner.call('PUT /api/admin/circles/{id}', {
    params: circle,
    body: { ...circleForm, isHidden: true, version: 1 },
  });
  expect(await ann.tryGet('GetCircleDetail', circle)).toMatchObject({ status: 404 });
  expect((await ann.get('SearchCirclePageList', { keyword: '备考' })).items).toEqual([]);
  expect((await ann.get(DETAILS, { id })).circle).toBeNull();
});

test('another school sees none of it, and a platform with the switch off is refused', async () => {
  const { ann, owner } = await setUpCampus(server);
  const { id } = await ann.post('本校');
  const outsider = asMember(server, await (await server.createSchool()).learner());
  expect(textsOf(await outsider.feed())).toEqual([]);
  expect(await outsider.act('CampusDynamicLike', { id, isOn: true })).toMatchObject({
    status: 404,
  });
  expect(await outsider.act('FocusOnAlumni', { id: ann.userId })).toMatchObject({ status: 404 });

  await owner.call('PUT /api/admin/school/features', {
    body: { feature: 'community', platform: 'h5', isOn: false },
  });
  expect(await ann.tryGet(DETAILS, { id })).toMatchObject({
    status: 403,
    data: { reason: 'feature-off' },
  });
});

test('a comment’s notice goes with it, and none is sent across a block made during its review', async () => {
  const { ann, bo, approve, reviews } = await setUpCampus(server);
  const { id } = await ann.post('今天的笔记');
  const { data: comment } = await bo.act('CampusDynamicComment', { id, text: '难听的话' });
  expect(await titlesOf(ann)).toEqual(['小博评论了你的动态']);
  await ann.call(`DELETE ${CAMPUS}/DeleteCampusDynamicComment`, { query: { id: comment.id } });
  expect(await titlesOf(ann)).toEqual([]);

  await bo.act('CampusDynamicComment', { id, text: '包过的' });
  await ann.block(bo);
  await approve(await reviews());
  expect(await titlesOf(ann)).toEqual([]);
});

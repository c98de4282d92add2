import { setUpServer } from '@tests/support/api';
import {
  asMember,
  LETTERS,
  SERVICE,
  setUpCampus,
  textsOf,
  uploadPhoto,
  withPerson,
} from '@tests/support/api/community';
import { inboxOf, tell, titlesOf } from '@tests/support/api/notices';
import { ARTICLE, makeCourse } from '@tests/support/api/study';

const server = setUpServer();

const THREADS = '/api/admin/support/threads';

async function newAgent(school, name = '客服小王') {
  const agent = await school.staff(['support.serve'], { name });
  let keyCount = 0;
  return {
    ...agent,
    threads: async (queue = 'open') =>
      (await agent.call(`GET ${THREADS}`, { query: { queue } })).items,
    answer: (params, text) =>
      agent.call(`POST ${THREADS}/{id}/messages`, {
        params,
        body: { text, requestKey: `desk-key-${++keyCount}` },
      }),
  };
}

/** A visitor's device, with the secret that it keeps. */
async function newVisitor(school) {
  const body = { client_id: 'wxw', client_secret: 'public', grant_type: 'client_credentials' };
  const { access_token, guestId } = await school.guest.call(
    'POST /api/consumer-uc/Token/GetToken',
    { body },
  );
  const withToken =
    (send) =>
    (name, input = {}) =>
      send(name, { ...input, headers: { authorization: `Bearer ${access_token}` } });
  const { call, attempt } = school.guest;
  return { guestId, ...asMember(server, { call: withToken(call), attempt: withToken(attempt) }) };
}

test('private messages are numbered, stored once, and read on every device', async () => {
  const { ann, bo, newMember } = await setUpCampus(server);
  const retried = { requestKey: 'the-same-key' };
  const first = await ann.say(withPerson(bo), '一', retried);
  expect((await ann.say(withPerson(bo), '换了内容', retried)).data).toEqual(first.data);
  await ann.say({ kind: 'private', id: bo.userId.toUpperCase() }, '二 👩‍🎓');
  expect([await ann.unread(), await bo.unread()]).toEqual([0, 2]);
  expect(await bo.conversations()).toMatchObject([
    { title: '安安', preview: '二 👩‍🎓', unreadCount: 2, address: withPerson(ann) },
  ]);
  expect(await inboxOf(bo)).toEqual([]);

  for (const sequence of [99, 1])
    await bo.call(`POST ${LETTERS}/Read`, { body: { ...withPerson(ann), sequence } });
  expect(await bo.unread()).toBe(0);
  await bo.say(withPerson(ann), '三');
  expect(await ann.unread()).toBe(1);
  expect(textsOf(await ann.history(withPerson(bo), { after: 1, PageSize: 1 }))).toEqual(['二 👩‍🎓']);
  expect(textsOf(await ann.history(withPerson(bo), { before: 3 }))).toEqual(['一', '二 👩‍🎓']);
  expect((await (await newMember('小蔡')).history(withPerson(bo))).items).toEqual([]);
});

test('a stranger has three messages; a block, a mute and a guest have none', async () => {
  const { ann, bo, guest, reviewer } = await setUpCampus(server);
  const toBo = (text = '你好') => ann.say(withPerson(bo), text);
  for (const text of ['一', '二', '三']) await toBo(text);
  expect(await toBo()).toMatchObject({
    status: 403,
    msg: '对方回复或关注你之前，最多发送 3 条消息',
  });
  await bo.say(withPerson(ann), '在');
  expect(await toBo()).toMatchObject({ status: 200 });

  await bo.block(ann);
  expect((await ann.session(withPerson(bo))).data.objection).toBe('由于对方的设置，你不能与其互动');
  expect(await toBo()).toMatchObject({ status: 403 });
  await bo.block(ann, false);
  await reviewer.call('PUT /api/admin/mutes/{id}', {
    params: { id: ann.userId },
    body: { reason: '骚扰', muteDays: 1 },
  });
  expect(await toBo()).toMatchObject({ status: 403 });
  expect(await ann.say(SERVICE, '为什么禁言')).toMatchObject({ status: 200 });
  expect(await guest.say(withPerson(bo), '你好')).toMatchObject({ status: 401 });
});

test('a message gets its number only when it passes moderation', async () => {
  const { ann, bo, approve, reviews } = await setUpCampus(server);
  expect(await ann.say(withPerson(bo), '代考')).toMatchObject({ status: 400 });
  for (let tries = 0; tries < 2; tries++) {
    expect(
      (await ann.say(withPerson(bo), '包过', { requestKey: 'waits-once' })).data.sequence,
    ).toBeNull();
  }
  await ann.say(withPerson(bo), '后写的');
  expect((await ann.session(withPerson(bo))).data.waiting).toMatchObject([{ text: '包过' }]);
  expect(textsOf(await bo.history(withPerson(ann)))).toEqual(['后写的']);

  expect(await reviews()).toHaveLength(1);
  await approve(await reviews());
  expect((await bo.history(withPerson(ann))).items).toMatchObject([
    { sequence: 1 },
    { sequence: 2, text: '包过' },
  ]);
});

test('images and cards are sent; what is not mine or not on sale is refused', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const { course } = await makeCourse(school, [ARTICLE]);
  const send = (address, details) => ann.say(address, '', details);
  expect((await send(withPerson(bo), { imageId: await uploadPhoto(ann) })).data.imageUrl).toContain(
    'imageFile',
  );
  expect(
    (await send(SERVICE, { imageId: await uploadPhoto(ann, 'Private') })).data.imageUrl,
  ).toContain('signedFile');
  expect((await send(withPerson(bo), { productId: course.id })).data.product).toMatchObject({
    id: course.id,
  });
  for (const details of [
    {},
    { imageId: await uploadPhoto(bo, 'Private') },
    { productId: ann.userId },
  ]) {
    expect(await send(SERVICE, details)).toMatchObject({ status: 400 });
  }
});

test('a circle’s room is for its members, who can have a message removed', async () => {
  const { ann, bo, newMember, circle, reviewer } = await setUpCampus(server);
  const room = { kind: 'circle', id: circle.id };
  expect(await ann.say(room, '你好')).toMatchObject({
    status: 403,
    data: { reason: 'not-a-member' },
  });
  for (const person of [ann, bo]) await person.act('JoinCircle', circle);
  await bo.say(room, '先到');
  const { id } = (await ann.say(room, '广告')).data;
  expect(await bo.conversations()).toMatchObject([{ title: '备考圈', unreadCount: 1 }]);
  expect(await bo.unread()).toBe(0);

  const complaint = { id, kind: 'message', reason: 'spam' };
  expect(await (await newMember('外人')).act('CampusDynamicComplaint', complaint)).toMatchObject({
    status: 404,
  });
  await bo.act('CampusDynamicComplaint', complaint);
  const [params] = (await reviewer.call('GET /api/admin/reports')).items;
  await reviewer.call('POST /api/admin/reports/{id}/uphold', {
    params,
    body: { reason: '广告', muteDays: 0 },
  });
  expect((await bo.history(room)).items[1]).toMatchObject({
    sequence: 2,
    isRemoved: true,
    text: '',
  });
  expect(await titlesOf(ann)).toEqual(['你的聊天消息已被撤下']);

  await bo.act('SignOutCircle', circle, 'PUT');
  expect(await bo.session(room)).toMatchObject({ status: 403 });
  expect(await bo.conversations()).toEqual([]);
});

test('the desk takes, hands on and ends a conversation, which a new message opens again', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const [wang, li] = [await newAgent(school), await newAgent(school, '客服小李')];
  await ann.say(SERVICE, '在吗');
  await bo.say({ kind: 'support', id: li.userId }, '找李老师');
  expect(await li.threads('mine')).toMatchObject([{ name: '小博' }]);
  const [params] = await wang.threads('waiting');
  expect(params).toMatchObject({ userId: ann.userId, unreadCount: 1 });

  await wang.answer(params, '在的');
  expect(await wang.threads('mine')).toMatchObject([{ id: params.id, unreadCount: 0 }]);
  expect(await ann.unread()).toBe(1);
  const assign = (assigneeId) =>
    wang.attempt(`PUT ${THREADS}/{id}/assignee`, { params, body: { assigneeId } });
  expect(await assign(bo.userId)).toMatchObject({ status: 400 });
  await assign(li.userId);
  const close = (sequence) =>
    li.attempt(`POST ${THREADS}/{id}/close`, { params, body: { sequence } });
  expect(await close(1)).toMatchObject({ status: 409 });
  await close(2);
  expect(await li.threads('closed')).toHaveLength(1);

  await ann.say(SERVICE, '还有个问题');
  expect(await wang.threads('waiting')).toMatchObject([{ id: params.id, preview: '还有个问题' }]);
  expect(
    await (await newAgent(await server.createSchool())).attempt(`GET ${THREADS}/{id}`, { params }),
  ).toMatchObject({ status: 404 });
});

test('a guest’s conversation joins the account’s, and only with the guest’s secret', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const [agent, visitor] = [await newAgent(school), await newVisitor(school)];
  await ann.say(SERVICE, '以前问的');
  const { sender } = (await visitor.say(SERVICE, '访客问的')).data;
  const [params] = await agent.threads();
  await agent.answer(params, '回答');
  const adopt = (person, guestId) =>
    person.call(`POST ${LETTERS}/AdoptGuest`, { body: { guestId } });

  await adopt(bo, sender.id);
  expect((await bo.history(SERVICE)).items).toEqual([]);
  await adopt(ann, visitor.guestId);
  await adopt(ann, visitor.guestId);
  expect((await ann.history(SERVICE)).items).toMatchObject([
    { sequence: 1, text: '以前问的' },
    { sequence: 2, text: '访客问的', sender: { id: ann.userId } },
    { sequence: 3, text: '回答', isFromStaff: true },
  ]);
  expect(await ann.unread()).toBe(1);
  expect((await visitor.history(SERVICE)).items).toEqual([]);
  expect(await agent.threads()).toMatchObject([
    { id: params.id, name: '安安', assigneeId: agent.userId },
  ]);
});

test('merging two accounts joins their conversations and follows', async () => {
  const { ann, bo, newMember, owner } = await setUpCampus(server);
  const twin = await newMember('安安的小号');
  await ann.say(withPerson(bo), '大号说');
  await twin.say(withPerson(bo), '小号说');
  await twin.say(withPerson(ann), '自言自语');
  for (const { userId: id } of [ann, bo]) await twin.act('FocusOnAlumni', { id });
  await owner.call('POST /api/admin/learners/{id}/merge', {
    params: { id: ann.userId },
    body: { absorbedId: twin.userId },
  });

  expect(textsOf(await bo.history(withPerson(ann)))).toEqual(['大号说', '小号说']);
  expect([await ann.conversations(), await bo.conversations()]).toMatchObject([
    [{ title: '小博' }],
    [{ title: '安安', unreadCount: 2 }],
  ]);
  expect((await ann.get('MyAttentionPageList', { id: ann.userId })).items).toMatchObject([
    { name: '小博' },
  ]);
});

test('a closed account leaves no words behind', async () => {
  const { ann, bo, school } = await setUpCampus(server);
  await ann.post('动态');
  await ann.say(withPerson(bo), '私信');
  await ann.say(SERVICE, '咨询');
  await ann.call('DELETE /api/consumer-uc/User/OnlineSchoolUserLogout');
  expect((await bo.history(withPerson(ann))).items).toMatchObject([{ isRemoved: true, text: '' }]);
  expect((await bo.session(withPerson(ann))).data.objection).toBe('对方的账号已注销');
  expect([textsOf(await bo.feed()), await (await newAgent(school)).threads()]).toEqual([[], []]);
});

test('notices are grouped, and read by type', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  await tell(school, ann);
  await bo.act('FocusOnAlumni', { id: ann.userId });
  await ann.call('POST /api/consumer-uc/Notice/ReadByType', { body: { type: 'school' } });
  const groups = await ann.call('GET /api/consumer-uc/Notice/GetGroupList');
  expect(groups.filter(({ latestTitle }) => latestTitle)).toMatchObject([
    { type: 'school', unreadCount: 0 },
    { type: 'social', unreadCount: 1, latestTitle: '你有新的粉丝' },
  ]);
  expect(await inboxOf(ann, { type: 'social' })).toHaveLength(1);
});

test('a work order goes from feedback to rating, for its owner alone', async () => {
  const { school, ann, bo } = await setUpCampus(server);
  const agent = await newAgent(school);
  const WORK = '/api/consumer-uc/WorkOrderManage';
  const submit = (body) => ann.attempt('POST /api/consumer-uc/User/SubmitFeedback', { body });
  expect(await submit({ category: 'none', text: '卡' })).toMatchObject({ status: 400 });
  const query = (
    await submit({
      category: 'fault',
      text: '视频卡',
      photoIds: [await uploadPhoto(ann, 'Private')],
    })
  ).data;
  const rate = (reviews) =>
    ann.attempt(`PUT ${WORK}/CustomerReviews`, { query: { ...query, reviews } });
  const write = (person) =>
    person.attempt(`POST ${WORK}/CreateWorkOrderDialogue`, { body: { ...query, text: '还是卡' } });
  for (const name of [
    'GET GetWorkOrder',
    'GET GetWorkOrderDialogueList',
    'PUT SetRead',
    'PUT CloseWorkOrder',
  ]) {
    expect(await bo.attempt(name.replace(' ', ` ${WORK}/`), { query })).toMatchObject({
      status: 404,
    });
  }
  expect(await write(bo)).toMatchObject({ status: 404 });
  expect(await rate(5)).toMatchObject({ status: 409 });

  await agent.call('POST /api/admin/work-orders/{id}/messages', {
    params: query,
    body: { text: '请重试' },
  });
  expect(await ann.call(`GET ${WORK}/GetReadFlag`)).toEqual({ unreadCount: 1 });
  await ann.call(`PUT ${WORK}/SetRead`, { query });
  expect(await inboxOf(ann)).toMatchObject([{ pushId: '3-1', params: query, isRead: true }]);
  await write(ann);
  expect(
    (await agent.call('GET /api/admin/work-orders', { query: { state: 'waiting' } })).items,
  ).toMatchObject([query]);
  expect((await ann.call(`GET ${WORK}/GetWorkOrderDialogueList`, { query })).items).toMatchObject([
    { text: '视频卡', photos: [{ url: expect.any(String) }] },
    { text: '请重试', isFromStaff: true },
    { text: '还是卡' },
  ]);

  await agent.call('POST /api/admin/work-orders/{id}/close', { params: query });
  expect(await write(ann)).toMatchObject({ status: 409 });
  expect([(await rate(4)).status, (await rate(1)).status]).toEqual([200, 409]);
  expect(await ann.call(`GET ${WORK}/GetWorkOrder`, { query })).toMatchObject({
    state: 'closed',
    rating: 4,
  });
});

test('a message that passes review after a block is not delivered', async () => {
  const { ann, bo, approve, reviews } = await setUpCampus(server);
  await ann.say(withPerson(bo), '包过的');
  await bo.block(ann);
  await approve(await reviews());
  await bo.block(ann, false);
  expect([await bo.unread(), textsOf(await ann.history(withPerson(bo)))]).toEqual([0, []]);
});

test('a message that passes review leaves unread what came while it waited', async () => {
  const { ann, bo, approve, reviews } = await setUpCampus(server);
  await ann.say(withPerson(bo), '包过的');
  await bo.say(withPerson(ann), '在吗');
  await approve(await reviews());
  // Her own message lies behind his, so it counts until she has looked.
  expect(await ann.unread()).toBe(2);
  await ann.say(withPerson(bo), '在的');
  expect(await ann.unread()).toBe(0);
});

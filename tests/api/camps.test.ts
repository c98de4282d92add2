import sharp from 'sharp';
import { papers } from '@server/modules/papers';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';
import { choice, finish, singleChoices, stockBank } from '@tests/support/api/attempts';
import { schoolWithRound } from '@tests/support/api/competitions';
import { editorOf } from '@tests/support/api/regrading';
import { joinOffering, publishOffering, watchThrough } from '@tests/support/api/learning';
import { addPaper } from '@tests/support/api/papers';
import { newShopper, newStorekeeper } from '@tests/support/api/store';
import { makeCourse, PLAY_INFO, VIDEO } from '@tests/support/api/study';

const server = setUpServer();
const CAMP = '/api/consumer-pc/TrainingCamp';
const CERTIFICATE = '/api/consumer-pc/Certificate';
const FIRST_TERM = { name: '一期', startDay: '2027-03-01', joinUntil: '2027-03-02' };
const SECOND_TERM = { name: '二期', startDay: '2027-04-01', joinUntil: '2027-04-01' };

/** Day one is a lesson of a paid course and a paid test. Day two is another lesson. */
async function setUpCamp(details = {}) {
  const school = await server.createSchool();
  const owner = await newStorekeeper(school);
  const { lessons } = await makeCourse(school, [VIDEO, VIDEO, VIDEO], { priceFen: 9900 });
  const { questionIds } = await stockBank(school, singleChoices(2));
  const paper = await addPaper(school, questionIds, { priceFen: 500 });
  const task = ({ id }, kind = 'lesson') => ({ kind, id });
  const { id } = await publishOffering(owner, 'camps', {
    title: '两天入门营',
    unlockRule: 'date',
    terms: [FIRST_TERM, SECOND_TERM],
    days: [
      { title: '入门', tasks: [task(lessons[0]), task(paper, 'test')] },
      { title: '进阶', tasks: [task(lessons[1])] },
    ],
    ...details,
  });

  const read = (person, name, query = {}) =>
    person.attempt(`GET ${CAMP}/${name}`, { query: { id, ...query } });
  const startTest = (person) =>
    person.attempt(`POST ${CAMP}/StartTest`, { body: { id, nodeId: paper.id } });
  return {
    school,
    owner,
    lessons,
    questionIds,
    id,
    read,
    startTest,
    statesOf: async (person) =>
      (await read(person, 'GetLearningRecord')).data.days.flatMap(({ tasks }) =>
        tasks.map(({ state }) => state),
      ),
    sit: async (person, letters) =>
      finish(person, (await startTest(person)).data.attemptId, [...letters].map(choice)),
    mayPlay: async (person, { id: chapterId, courseId }) =>
      (await person.attempt(PLAY_INFO, { query: { courseId, chapterId } })).status === 200,
    async newMember() {
      const member = await school.learner();
      await joinOffering(member, { id });
      return member;
    },
  };
}

test('a buyer finishes day one, day two opens at midnight, and the report and certificate follow', async () => {
  const camp = await setUpCamp({ priceFen: 1900 });
  const { school, owner, lessons, id, read, statesOf, mayPlay } = camp;
  await owner.call('PUT /api/admin/certified-products', { body: { productIds: [id] } });
  const buyer = await newShopper(school);
  const claim = (holderName = '张三') =>
    buyer.attempt(`POST ${CERTIFICATE}/Claim`, { body: { productId: id, holderName } });
  expect((await joinOffering(buyer, camp)).status).toBe(403);
  expect([
    (await read(buyer, 'GetLearningRecord')).status,
    (await camp.startTest(buyer)).status,
  ]).toEqual([403, 403]);

  await buyer.buy(camp);
  await watchThrough(server, buyer, lessons[0]);
  await camp.sit(buyer, 'BA');
  server.clock.set('2027-03-01T23:59:59+08:00');
  expect(await statesOf(buyer)).toEqual(['done', 'done', 'locked']);
  expect((await read(buyer, 'GetVideoInfo', { nodeId: lessons[1].id })).status).toBe(403);
  expect(await mayPlay(buyer, lessons[1])).toBe(false);
  expect((await claim()).msg).toContain('66%');

  server.clock.advance(1000);
  expect(await statesOf(buyer)).toEqual(['done', 'done', 'open']);
  await watchThrough(server, buyer, lessons[1]);
  expect(await mayPlay(buyer, lessons[2])).toBe(false);
  expect((await read(buyer, 'GetReport')).data).toMatchObject({
    termName: '一期',
    mine: { place: 1, doneCount: 3, taskCount: 3, score: 2 },
    tests: [{ score: 2, fullMarks: 4 }],
  });

  const { data: certificate } = await claim();
  expect(certificate).toMatchObject({
    holderName: '张三',
    title: '两天入门营',
    issuedOn: '2027-03-02',
  });
  expect((await claim('李四')).data).toEqual(certificate);
  const { url } = await buyer.call(`GET ${CERTIFICATE}/GetPicture`, {
    query: { number: certificate.number, origin: 'https://school.example.com' },
  });
  expect((await sharp((await server.app.inject({ url })).rawPayload).metadata()).format).toBe(
    'jpeg',
  );

  const typed = certificate.number.toLowerCase().replaceAll('-', ' ');
  const verify = (person) =>
    person.attempt(`GET ${CERTIFICATE}/Verify`, { query: { number: typed } });
  expect((await verify(school.guest)).data).toMatchObject({ ...certificate, isMine: false });
  expect((await verify((await server.createSchool()).guest)).status).toBe(404);
  const stranger = await school.learner();
  expect(
    (await stranger.attempt(`GET ${CERTIFICATE}/GetPicture`, { query: { number: typed } })).status,
  ).not.toBe(200);

  const [row] = (await owner.call('GET /api/admin/certificates')).items;
  await owner.call('POST /api/admin/certificates/{id}/validity', {
    params: row,
    body: { isRevoked: true },
  });
  expect((await verify(school.guest)).data.isRevoked).toBe(true);
});

test('by order, each task opens the next', async () => {
  const { lessons, statesOf, startTest, sit, newMember } = await setUpCamp({ unlockRule: 'order' });
  const member = await newMember();
  expect([await statesOf(member), (await startTest(member)).status]).toEqual([
    ['open', 'locked', 'locked'],
    403,
  ]);
  await watchThrough(server, member, lessons[0]);
  await sit(member, 'BB');
  expect(await statesOf(member)).toEqual(['done', 'done', 'open']);
});

test('only the first go at a test counts, and equals share a place', async () => {
  const { owner, id, read, sit, newMember } = await setUpCamp();
  const [first, second, third] = [await newMember(), await newMember(), await newMember()];
  await sit(first, 'BB');
  await sit(second, 'BB');
  await sit(third, 'AA');
  await sit(third, 'BB');
  const { term } = (await read(third, 'GetLearningRecord')).data;
  const { items } = await owner.call('GET /api/admin/camps/{id}/members', {
    params: { id },
    query: { termId: term.id },
  });
  expect(items.map(({ place, score }) => [place, score])).toEqual([
    [1, 4],
    [1, 4],
    [3, 0],
  ]);
  expect(JSON.stringify((await read(third, 'GetReport')).data)).not.toContain(first.phone);
});

test('a chosen term is kept, staff can move its members, and it cannot be removed before', async () => {
  const { school, owner, id, read, statesOf } = await setUpCamp();
  const member = await school.learner();
  const [early, late] = (await read(member, 'GetInfo')).data.openTerms;
  await member.call(`POST ${CAMP}/ChooseTerm`, { body: { id, termId: late.id } });
  await joinOffering(member, { id });
  expect(await statesOf(member)).toEqual(['locked', 'locked', 'locked']);
  expect(
    (await member.attempt(`POST ${CAMP}/ChooseTerm`, { body: { id, termId: early.id } })).status,
  ).toBe(409);

  const params = { id };
  const record = await owner.call('GET /api/admin/camps/{id}', { params });
  const dropLate = () =>
    owner.attempt('PUT /api/admin/camps/{id}', {
      params,
      body: { ...record, terms: record.terms.slice(0, 1) },
    });
  expect((await dropLate()).msg).toContain('已经有学员');
  await owner.call('POST /api/admin/camps/{id}/move-member', {
    params,
    body: { userId: member.userId, termId: early.id },
  });
  expect(await statesOf(member)).toEqual(['open', 'open', 'locked']);
  expect((await dropLate()).status).toBe(200);
});

test('a member whose time ran out keeps their term and record', async () => {
  const { id, read, newMember } = await setUpCamp({ validDays: 1 });
  const member = await newMember();
  server.clock.set('2027-03-10T09:00:00+08:00');
  const { access, openTerms } = (await read(member, 'GetInfo')).data;
  expect(access.state).toBe('expired');
  const body = { id, termId: openTerms[0].id };
  expect((await member.attempt(`POST ${CAMP}/ChooseTerm`, { body })).status).toBe(409);
  expect((await read(member, 'GetLearningRecord')).data.term.name).toBe('一期');
});

test('a test that has since been scheduled as an exam is closed until that is over', async () => {
  const { school, startTest, newMember } = await setUpCamp();
  const member = await newMember();
  const [startsAt, endsAt] = [new Date('2027-03-08T01:00Z'), new Date('2027-03-08T03:00Z')];
  await school.run(() => db().update(papers).set({ startsAt, endsAt }));
  expect((await startTest(member)).msg).toContain('已安排为考试');
  server.clock.set('2027-03-08T12:00:00+08:00');
  expect((await startTest(member)).status).toBe(200);
});

test('a test is closed while a competition’s round awaits its paper', async () => {
  const { school, paper, inHours } = await schoolWithRound(server, {
    paper: { state: 'published', isListed: false },
  });
  const { id } = await publishOffering(await school.owner(), 'camps', {
    title: '一天冲刺营',
    unlockRule: 'date',
    terms: [FIRST_TERM],
    days: [{ title: '测验', tasks: [{ kind: 'test', id: paper.id }] }],
  });
  const member = await school.learner();
  await joinOffering(member, { id });
  const start = () => member.attempt(`POST ${CAMP}/StartTest`, { body: { id, nodeId: paper.id } });
  expect((await start()).msg).toContain('已安排为考试');
  server.clock.set(inHours(2));
  expect((await start()).status).toBe(200);
});

test('a corrected key changes a test’s score, and no place', async () => {
  const { school, questionIds, sit, newMember } = await setUpCamp();
  await sit(await newMember(), 'CB');
  const { exams } = await editorOf(await school.owner()).preview(questionIds[0], { answer: 'C' });
  expect(exams).toMatchObject({ gainCount: 1, changes: [{ placeBefore: null, placeAfter: null }] });
});

test('a refund closes the camp’s lessons, and nothing is sold once the last term has closed', async () => {
  const camp = await setUpCamp({ priceFen: 1900 });
  const buyer = await newShopper(camp.school);
  const order = await buyer.buy(camp);
  expect(await camp.mayPlay(buyer, camp.lessons[0])).toBe(true);
  await camp.owner.refund(order);
  expect(await camp.mayPlay(buyer, camp.lessons[0])).toBe(false);
  server.clock.set('2027-04-02T00:00:00+08:00');
  expect((await buyer.tryToOrder(camp)).msg).toContain('没有可以报名');
});

test('a password lets in those who know it', async () => {
  const { school, id, statesOf } = await setUpCamp({ password: 'Spring' });
  const learner = await school.learner();
  const unlock = (password) =>
    learner.attempt('POST /api/consumer-pc/Study/CheckOfferingPassword', {
      body: { id, password },
    });
  expect((await joinOffering(learner, { id })).msg).toContain('密码');
  expect((await unlock('autumn')).status).not.toBe(200);
  await unlock('spring');
  expect(await statesOf(learner)).toEqual(['open', 'open', 'locked']);
});

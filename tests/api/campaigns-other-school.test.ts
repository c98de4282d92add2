import { setUpServer } from '@tests/support/api';
import { setUpCandidates } from '@tests/support/api/candidates';
import { COINS, drawIn, newImage, refer, sureSlot } from '@tests/support/api/growth';

const server = setUpServer();
const [OC, UC] = ['/api/consumer-oc', '/api/consumer-uc'];
const PHONE = { key: 'the-phone', kind: 'phone', label: '手机号', isRequired: true };

const KINDS = [
  [
    'lotteries',
    `${OC}/LuckDraw/GetLuckDrawPrizeList`,
    () => ({ slots: [sureSlot(COINS)], freeChances: 1 }),
  ],
  [
    'invitations',
    `${OC}/Invitation/GetInvitation`,
    () => ({ tiers: [{ count: 1, reward: COINS }] }),
  ],
  ['forms', `${OC}/Form/GetForm`, () => ({ blocks: [PHONE] })],
  ['promotion-events', `${OC}/PromotionalActivities/GetAsync`, () => ({})],
  [
    'marketing-lives',
    `${OC}/MarketingLive/GetMarketingLiveDetailData`,
    () => ({ endsAt: new Date(+server.clock.now() + 3_600_000).toISOString() }),
  ],
  [
    'group-codes',
    `${OC}/WechatGroupCode/GetUrlByQrCode`,
    async ({ school }) => ({ codes: [{ imageId: await newImage(school), limit: 9 }] }),
  ],
  ['candidate-services', `${UC}/ExamineeDetail/GetCandidateServiceDetail`, () => ({})],
  [
    'examinations',
    `${OC}/Examination/{id}`,
    ({ subject }) => ({ subjectId: subject.id, examOn: '2027-05-09' }),
  ],
  ['exam-sites', `${OC}/Site/{id}`, () => ({ city: '北京市', address: '甲' })],
] as const;

let ours, theirs;
beforeEach(async () => {
  [ours, theirs] = [await setUpCandidates(server), await setUpCandidates(server)];
});

test.each(KINDS)(
  'another school cannot open, list or edit our %s',
  async (kind, path, fieldsFor) => {
    const campaign = await ours.add(kind, await fieldsFor(ours));
    const params = { id: campaign.id };
    const open = async ({ person }) =>
      (await person.attempt(`GET ${path}`, { params, query: params })).data;
    expect([await open(ours), await open(theirs)]).toMatchObject([{ title: '测试活动' }, null]);
    expect((await theirs.owner.call(`GET /api/admin/${kind}`)).items).toEqual([]);
    const body = { ...(await campaign.row()), ...(await fieldsFor(theirs)), title: '别校改的' };
    expect(
      (await theirs.owner.attempt(`PUT /api/admin/${kind}/{id}`, { params, body })).status,
    ).toBe(404);
    expect((await campaign.row()).title).toBe('测试活动');
  },
);

test('another school’s people cannot draw, claim, help, comment or read here', async () => {
  const lottery = await ours.add('lotteries', { freeChances: 1, slots: [sureSlot(COINS)] });
  const { prizeId } = (await drawIn(lottery, ours.person)).data;
  const service = await ours.add('candidate-services', {});
  const material = await ours.addMaterial({ unlocking: 'assist' });
  const assist = await ours.person.call(`POST ${UC}/Assist/Start`, {
    body: { materialId: material.id },
  });
  const articleId = await ours.publish('articles', { body: '<p>正文</p>', priceFen: 0 });

  const post = (path, body) => theirs.person.attempt(`POST ${path}`, { body });
  const answers = [
    await drawIn(lottery, theirs.person),
    await post(`${OC}/LuckDraw/ClaimPrize`, { id: prizeId }),
    await post(`${UC}/ExamineeDetail/ParticipateIn`, { id: service.id }),
    await post(`${UC}/Assist/Help`, assist),
    await post(`${UC}/ExamineeComment/Create`, {
      objectId: service.id,
      text: '你好',
      requestKey: 'one-request',
    }),
    await theirs.person.attempt('GET /api/consumer-pc/Article/GetArticle', {
      query: { id: articleId },
    }),
  ];
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 404));
});

test('a promoter gains no customer by a link that is opened in another school', async () => {
  const programme = await ours.owner.call('GET /api/admin/promoter-programme');
  await ours.owner.call('PUT /api/admin/promoter-programme', {
    body: { ...programme, isOn: true, needsReview: false },
  });
  await ours.person.call(`POST ${UC}/PromotersApp/DirectBecomePromoters`);
  await refer(server, theirs.person, ours.person);
  await refer(server, await ours.school.learner(), ours.person);
  expect(await ours.person.call(`GET ${UC}/PromotersApp/GetMyEarnings`)).toMatchObject({
    customerCount: 1,
  });
  expect((await theirs.owner.call('GET /api/admin/promoters')).items).toEqual([]);
});

import { issueImageCode } from '@server/modules/verification/image-codes';
import { otherCodeThan, setUpServerWithSms } from '@tests/support/api/sms';

const PHONE = '13611112222';
const RACERS = 8;

const sms = setUpServerWithSms();
let school;

beforeEach(async () => void (school = await sms.createSchool({ dailyBudget: 3 })));

const race = (act) => Promise.all(Array.from({ length: RACERS }, (_, racer) => act(racer)));
const withStatus = (answers, wanted) => answers.filter(({ status }) => status === wanted);

test('a code that is submitted many times at once logs in once', async () => {
  const code = await school.receiveCode(PHONE);
  expect(withStatus(await race(() => school.tryCode(PHONE, code)), 200)).toHaveLength(1);
});

test('parallel guesses at a code are all counted', async () => {
  const code = await school.receiveCode(PHONE);
  const answers = await race(() => school.tryCode(PHONE, otherCodeThan(code)));
  expect(answers.filter(({ msg }) => msg.includes('还可以试'))).toHaveLength(4);
  expect((await school.tryCode(PHONE, code)).status).toBe(400);
});

test('parallel guesses at a password get five verdicts', async () => {
  const answers = await race((racer) =>
    school.anonymous.attempt('POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword', {
      body: { userName: PHONE, password: `guess ${racer}` },
    }),
  );
  expect(withStatus(answers, 400)).toHaveLength(5);
  expect(withStatus(answers, 429)).toHaveLength(RACERS - 5);
});

test('repeated taps send one message', async () => {
  await race(() => school.askForCode(PHONE));
  expect(sms.aliyun.messages).toHaveLength(1);
});

test('many phones at once cannot overspend the budget', async () => {
  await race(async (racer) => {
    const phone = `1360000000${racer}`;
    return school.askForCode(phone, { imageCode: await school.run(() => issueImageCode(phone)) });
  });
  expect(sms.aliyun.messages).toHaveLength(3);
});

test('people asking at once, each from several devices, get one student number each', async () => {
  const people = [await school.learner(), await school.learner()];
  const answers = await race((racer) =>
    people[racer % 2].call('POST /api/consumer-uc/User/GetOrCreateStudent'),
  );
  expect(new Set(answers.map(({ studentId }) => studentId))).toEqual(new Set(['100001', '100002']));
});

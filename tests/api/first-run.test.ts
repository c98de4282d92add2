import { agreementTypeSchema } from '@contract/agreements';
import { publishAgreement } from '@server/modules/agreements';
import { removeLesson } from '@server/modules/courses';
import { updateProduct } from '@server/modules/products';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { schoolAddress, updateSchoolSettings } from '@server/modules/schools';
import { createSubject } from '@server/modules/subjects';
import { installationDb, now, transaction, withRuntime, withSchool } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { schoolDomains } from '@server/runtime/tables';
import { setUpServer } from '@tests/support/api';
import { publishCourse } from '@tests/support/api/courses';
import { ALIYUN_ACCOUNT } from '@tests/support/stand-ins/aliyun-sms';

const CHECKLIST = 'GET /api/admin/first-run';
const DISMISSAL = 'PUT /api/admin/first-run/dismissal';

const server = setUpServer();

async function doneSteps(school) {
  const { steps } = await (await school.owner()).call(CHECKLIST);
  return steps.filter(({ isDone }) => isDone).map(({ step }) => step);
}

describe('the checklist', () => {
  test('a new school’s starting content and its staff tick nothing', async () => {
    const school = await server.createSchool();
    await school.staff();
    expect(await doneSteps(school)).toEqual([]);
  });

  test.each([
    ['school-details', () => updateSchoolSettings({ logoId: newId(), servicePhone: '4000000000' })],
    ['sms', () => saveProviderSettings('aliyun-sms', ALIYUN_ACCOUNT)],
    ['subject', () => createSubject({ name: '会计' })],
    [
      'agreements',
      async () => {
        for (const type of agreementTypeSchema.options) {
          await publishAgreement({ type, title: '本校协议', content: '<p>条款</p>' });
        }
      },
    ],
  ])('%s is ticked by its own record', async (step, doIt) => {
    const school = await server.createSchool();
    await school.run(doIt);
    expect(await doneSteps(school)).toEqual([step]);
  });

  test('the course steps follow the course forwards and back', async () => {
    const school = await server.createSchool();
    const course = await publishCourse(school, { state: 'draft' });
    expect(await doneSteps(school)).toEqual(['lesson']);

    await school.run(() => updateProduct(course.id, { state: 'published' }));
    await school.learner();
    expect(await doneSteps(school)).toEqual(['lesson', 'published-course', 'learner']);

    await school.run(() => updateProduct(course.id, { state: 'taken-down' }));
    await school.run(() => removeLesson(course.lesson.id));
    expect(await doneSteps(school)).toEqual(['learner']);
  });

  test('dismissing it is personal, and can be undone', async () => {
    const school = await server.createSchool();
    const [clerk, owner] = [await school.staff(), await school.owner()];
    const isDismissedFor = async (person) => (await person.call(CHECKLIST)).isDismissed;

    await clerk.call(DISMISSAL, { body: { isDismissed: true } });
    await clerk.call(DISMISSAL, { body: { isDismissed: true } });
    expect([await isDismissedFor(clerk), await isDismissedFor(owner)]).toEqual([true, false]);

    await clerk.call(DISMISSAL, { body: { isDismissed: false } });
    expect(await isDismissedFor(clerk)).toBe(false);
  });
});

describe('the school’s address', () => {
  const bind = (school, host) =>
    school.inSteps(() =>
      installationDb()
        .insert(schoolDomains)
        .values({ host, schoolId: school.id, createdAt: now() }),
    );

  function addressUnder(publicUrl, school) {
    const runtime = { ...server.runtime, config: { ...server.runtime.config, publicUrl } };
    return withRuntime(runtime, () => withSchool(school, () => transaction(schoolAddress)));
  }

  test('is unknown without a domain or PUBLIC_URL, whatever other schools have', async () => {
    await bind(await server.createSchool(), 'other.example');
    const owner = await (await server.createSchool()).owner();
    expect((await owner.call('GET /api/admin/staff/session')).appAddress).toBeNull();
  });

  test('names the school under PUBLIC_URL', async () => {
    const school = await server.createSchool();
    expect(await addressUnder('https://all.example', school)).toBe(
      `https://all.example/wxw/?school=${school.slug}`,
    );
  });

  test('prefers the domain bound first, with the installation’s scheme and port', async () => {
    const school = await server.createSchool();
    await bind(school, 'study.example');
    server.clock.advance(1000);
    await bind(school, 'later.example');
    expect(await addressUnder(undefined, school)).toBe('https://study.example/wxw/');
    expect(await addressUnder('http://all.example:8080', school)).toBe(
      'http://study.example:8080/wxw/',
    );
  });
});

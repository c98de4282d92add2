import { lessonFinished, listStudyDays } from '@server/modules/study';
import { setUpServer } from '@tests/support/api';
import { openSitting, playInfo, REPORT, setUpClass } from '@tests/support/api/study';

const server = setUpServer();

test('two devices reporting at once, with repeats, lose nothing and count nothing twice', async () => {
  const publish = jest.spyOn(lessonFinished, 'publish');
  const { school, learner, lessons } = await setUpClass(server);
  const phone = await openSitting(learner, lessons[0]);
  server.clock.advance(50_000);
  const laptop = await openSitting(learner, lessons[0]);
  server.clock.advance(45_000);

  const reports = [
    phone.report([[50, 75]], { ageMs: 70_000 }),
    phone.report([[50, 100]], { ageMs: 45_000 }),
    laptop.report([[0, 20]], { ageMs: 25_000 }),
    laptop.report([[0, 45]]),
  ];
  await Promise.all([...reports, ...reports].map((report) => learner.call(REPORT, report)));

  expect(publish).toHaveBeenCalledTimes(1);
  expect((await playInfo(learner, lessons[0])).startMs).toBe(45_000);
  const day = '2027-03-01';
  expect(await school.run(() => listStudyDays(learner.userId, { from: day, to: day }))).toEqual([
    { day, studiedMs: 95_000 },
  ]);
});

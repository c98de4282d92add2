import { HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { JOBS, RECRUIT, setUpCareers, TALENT } from '@tests/support/api/careers';
import { asMember, withPerson } from '@tests/support/api/community';
import { inboxOf, titlesOf } from '@tests/support/api/notices';
import { JOB } from '@tests/support/careers';

const server = setUpServer();

const permissionsOf = (person) => person.call('GET /api/consumer-uc/User/GetUserPermissionList');

test('a company recruits only as reviewed, and an edit is reviewed again', async () => {
  const { seeker, recruiter, newRecruiter, staff, vet, search } = await setUpCareers(server);
  const { companyId: id, form } = recruiter;
  const edit = (person, changes) =>
    person.attempt(`PUT ${RECRUIT}/UpdateCompany`, {
      query: { id },
      body: { ...form, ...changes },
    });
  expect(await permissionsOf(seeker)).toEqual(['company.create']);
  expect(await edit(seeker, {})).toMatchObject({ status: 404 });
  expect(await edit(recruiter, { creditCode: '91000000000000001X' })).toMatchObject({
    status: 400,
  });
  expect(
    Object.keys(await seeker.call(`GET ${JOBS}/GetCompanyInfo`, { query: { id } })),
  ).not.toContain('licenceId');
  await edit(recruiter, {});
  expect(await permissionsOf(recruiter)).toContain('job.manage');

  await edit(recruiter, { name: '改名公司' });
  const [{ version }] = (await staff.call('GET /api/admin/companies')).items;
  await edit(recruiter, { name: '又改了' });
  expect(
    await staff.attempt('POST /api/admin/companies/{id}/approve', {
      params: { id },
      body: { version },
    }),
  ).toMatchObject({ status: 409 });
  expect([await permissionsOf(recruiter), await search()]).toEqual([['company.edit'], []]);
  expect(await recruiter.attempt(`POST ${JOBS}/CucCreateJob`, { body: JOB })).toMatchObject({
    status: 403,
  });

  await vet('companies', id);
  const impostor = await newRecruiter({ isApproved: false, creditCode: form.creditCode });
  expect(await vet('companies', impostor.companyId)).toMatchObject({ status: 409 });
  expect(await search()).toEqual(['记账会计']);
});

test('jobs are found by each filter, and managed by their own company alone', async () => {
  const { seeker, recruiter, newRecruiter, job, vet, search } = await setUpCareers(server);
  await recruiter.postJob({
    title: '财务经理',
    position: '财务经理',
    city: '上海市',
    salaryMaxYuan: 20_000,
    education: 'bachelor',
  });
  expect([
    await search({ city: '上海' }),
    await search({ salaryYuan: 9000 }),
    await search({ keyword: '经理' }),
  ]).toEqual(Array(3).fill(['财务经理']));
  expect([await search({ education: 'college' }), await search({ position: '会计' })]).toEqual(
    Array(2).fill(['记账会计']),
  );
  await seeker.call(`POST ${JOBS}/AddBrowseInfo`, { body: job });
  expect((await seeker.call(`GET ${JOBS}/GetBrowseInfoList`)).items).toMatchObject([job]);

  const changes = (person) => [
    () =>
      person.attempt(`PATCH ${JOBS}/CucUpdateJob`, { body: { ...JOB, ...job, title: '新名字' } }),
    () =>
      person.attempt(`PUT ${JOBS}/UpDownShelves`, { query: { ...job, UpOrDownShelves: false } }),
    () => person.attempt(`DELETE ${JOBS}/CucDeleteJobStation`, { query: job }),
  ];
  for (const change of changes(await newRecruiter()))
    expect(await change()).toMatchObject({ status: 404 });
  const [rename, takeDown] = changes(recruiter);
  await rename();
  expect(await seeker.attempt(`GET ${JOBS}/GetJobInfo`, { query: job })).toMatchObject({
    status: 404,
  });
  await vet('vacancies', job.id);
  expect(await search()).toContain('新名字');
  await takeDown();
  expect(await seeker.call(`GET ${JOBS}/GetJobInfo`, { query: job })).toMatchObject({
    isOpen: false,
  });
  expect(await seeker.apply(job)).toMatchObject({ status: 404 });
});

test('an application is made once, keeps its copy, moves on with notices, and outlives its job', async () => {
  const { school, seeker, recruiter, job, staff } = await setUpCareers(server);
  const stranger = await school.learner();
  expect(
    await stranger.attempt(`POST ${RECRUIT}/InsertRecruitDeliveryRecord`, {
      body: { jobId: job.id },
    }),
  ).toMatchObject({ data: { reason: 'no-resume' } });
  const application = (await seeker.apply(job)).data;
  expect((await seeker.apply(job)).data).toEqual(application);
  await seeker.write('UpdateTalent', { phone: '13933334444' });
  expect(await inboxOf(recruiter, { type: 'careers' })).toContainEqual(
    expect.objectContaining({ pushId: '213-2', params: application }),
  );

  for (const [name, answer] of [
    ['DeliveryBrowse'],
    ['AnswerDelivery', { state: 'invited', note: '周一八点' }],
    ['AnswerDelivery', { state: 'invited', note: '周一九点' }],
    ['AnswerDelivery', { state: 'invited', note: '周一九点' }],
    ['DeliveryBrowse'],
  ]) {
    server.clock.advance(1000);
    await recruiter.call(`POST ${JOBS}/${name}`, { body: { ...application, ...answer } });
  }
  await recruiter.call(`DELETE ${JOBS}/CucDeleteJobStation`, { query: job });
  expect(await titlesOf(seeker)).toEqual([
    '你收到了面试邀请',
    '你收到了面试邀请',
    '你的简历被查看了',
  ]);
  expect(await seeker.applications()).toMatchObject([
    { state: 'invited', note: '周一九点', jobId: null, jobTitle: '记账会计' },
  ]);
  expect(
    (await recruiter.call(`GET ${TALENT}/GetTalentByDeliveryId`, { query: application })).resume
      .phone,
  ).toBe('13911112222');
  expect(
    await staff.call('GET /api/admin/placements', { query: { by: 'position' } }),
  ).toMatchObject({
    items: [{ name: '会计', sentCount: 1, invitedCount: 1 }],
    all: { applicantCount: 1, seenCount: 1, declinedCount: 0 },
  });
});

/** The fair starts in six minutes, and lasts as long. */
async function setUpFair() {
  const careers = await setUpCareers(server);
  const inHours = (hours) => new Date(+server.clock.now() + hours * HOUR_MS).toISOString();
  const form = {
    title: '春招',
    address: '大厅',
    startsAt: inHours(0.1),
    endsAt: inHours(0.2),
    isPublished: true,
  };
  const fair = await careers.staff.call('POST /api/admin/job-fairs', { body: form });
  const enter = (person, entry) =>
    person.attempt(`POST ${RECRUIT}/InsertRecruitRecord`, { body: { ...fair, ...entry } });
  return { ...careers, inHours, form, fair, enter };
}

test('a fair registers both sides, takes applications, checks in, and ends', async () => {
  const { seeker, recruiter, newRecruiter, newSeeker, job, staff, form, fair, enter } =
    await setUpFair();
  const left = await recruiter.postJob({ title: '没带去' });

  expect(await enter(await newRecruiter(), { role: 'company', jobIds: [job.id] })).toMatchObject({
    status: 400,
  });
  await enter(recruiter, { role: 'company', jobIds: [job.id] });
  await (await newSeeker()).apply(job);
  for (const sharerId of [recruiter.userId, undefined])
    await enter(seeker, { role: 'seeker', sharerId });
  expect(
    (await seeker.call(`GET ${RECRUIT}/GetJobStationList`, { query: fair })).items,
  ).toMatchObject([job]);
  await seeker.apply(left);
  const counted = (await seeker.apply(job)).data;
  const received = (query) => recruiter.call(`GET ${JOBS}/GetDeliveryRecordList`, { query });
  expect((await received({})).total).toBe(3);
  expect((await received({ fairId: fair.id })).items).toMatchObject([counted]);

  const { code } = await seeker.call(`GET ${RECRUIT}/GetRecruitRecord`, { query: fair });
  const checkIn = (typed) =>
    staff.attempt('POST /api/admin/job-fairs/{id}/check-in', {
      params: fair,
      body: { code: typed },
    });
  expect([await checkIn('x'), await checkIn(code), await checkIn(code)]).toMatchObject([
    { status: 404 },
    { data: { wasCheckedIn: false } },
    { data: { wasCheckedIn: true } },
  ]);
  const seekers = await staff.call('GET /api/admin/job-fairs/{id}/participants', {
    params: fair,
    query: { role: 'seeker' },
  });
  expect(seekers.items).toMatchObject([{ sharerName: expect.any(String) }]);

  await staff.call('PUT /api/admin/job-fairs/{id}', {
    params: fair,
    body: { ...form, address: '二楼', version: 1 },
  });
  await server.drainJobs();
  expect(await inboxOf(seeker)).toMatchObject([
    { pushId: '213-4', content: expect.stringContaining('二楼') },
  ]);
  expect(await staff.attempt('DELETE /api/admin/job-fairs/{id}', { params: fair })).toMatchObject({
    status: 409,
  });

  server.clock.advance(0.2 * HOUR_MS - 1000);
  expect(await seeker.call(`GET ${RECRUIT}/GetRecruitInfo`, { query: fair })).toMatchObject({
    phase: 'ended',
    seekerCount: 1,
    checkedInCount: 1,
  });
  expect(await enter(await newSeeker(), { role: 'seeker' })).toMatchObject({ status: 409 });
});

test('a job under review keeps its place at a fair while the others are changed', async () => {
  const { seeker, recruiter, job, vet, fair, enter } = await setUpFair();
  const [dropped, added] = [await recruiter.postJob(), await recruiter.postJob()];
  await enter(recruiter, { role: 'company', jobIds: [job.id, dropped.id] });
  await recruiter.call(`PUT ${JOBS}/CucUpdateJob`, { body: { ...JOB, ...job, title: '新名字' } });
  await enter(recruiter, { role: 'company', jobIds: [added.id] });
  await vet('vacancies', job.id);
  const { items } = await seeker.call(`GET ${RECRUIT}/GetJobStationList`, { query: fair });
  expect(items.map(({ id }) => id).sort()).toEqual([job.id, added.id].sort());
});

test('an ended fair counts no application, and tells its people of a new date', async () => {
  const { seeker, recruiter, job, staff, inHours, form, fair, enter } = await setUpFair();
  await enter(recruiter, { role: 'company', jobIds: [job.id] });
  await enter(seeker, { role: 'seeker' });
  server.clock.advance(0.2 * HOUR_MS);
  expect(await seeker.apply(job)).toMatchObject({ status: 200 });
  const query = { fairId: fair.id };
  expect((await recruiter.call(`GET ${JOBS}/GetDeliveryRecordList`, { query })).total).toBe(0);

  await staff.call('PUT /api/admin/job-fairs/{id}', {
    params: fair,
    body: { ...form, startsAt: inHours(24), endsAt: inHours(25), version: 1 },
  });
  await server.drainJobs();
  expect(await titlesOf(seeker)).toEqual(['招聘会的安排有变']);
});

test('a recruiter can be written to where the community is off, and trees can be reworded', async () => {
  const { school, seeker, recruiter, newSeeker, staff } = await setUpCareers(server);
  await (
    await school.owner()
  ).call('PUT /api/admin/school/features', {
    body: { feature: 'community', platform: 'h5', isOn: false },
  });
  const writer = asMember(server, seeker);
  expect(await writer.say(withPerson(recruiter), '你好')).toMatchObject({ status: 200 });
  expect(await writer.say(withPerson(await newSeeker()), '你好')).toMatchObject({ status: 403 });
  expect(await writer.conversations()).toHaveLength(1);

  const params = { tree: 'position' };
  const { revision } = await staff.call('GET /api/admin/occupations/{tree}', { params });
  const save = () =>
    staff.attempt('PUT /api/admin/occupations/{tree}', {
      params,
      body: { revision, groups: [{ name: '新', items: ['记账员'] }] },
    });
  expect([(await save()).status, (await save()).status]).toEqual([200, 409]);
  const [want] = (await seeker.resume()).wants;
  expect(await seeker.write('UpdateJobWant', { ...want, city: '宁波' })).toMatchObject({
    status: 200,
  });
  expect(await seeker.write('CreateJobWant', want)).toMatchObject({ status: 400 });
});

test('another school sees none of its jobs, resumes or applications', async () => {
  const [ours, theirs] = [await setUpCareers(server), await setUpCareers(server)];
  await ours.seeker.apply(ours.job);
  expect(await ours.seeker.applications()).toHaveLength(1);

  expect(await theirs.search()).toHaveLength(1);
  const query = { id: ours.job.id };
  expect((await theirs.seeker.attempt(`GET ${JOBS}/GetJobInfo`, { query })).status).toBe(404);
  expect((await theirs.seeker.apply(ours.job)).status).toBe(404);
  expect(await theirs.seeker.applications()).toEqual([]);
  const { items } = await (await theirs.school.owner()).call('GET /api/admin/resume-referrals');
  expect(items.map(({ userId }) => userId)).toEqual([theirs.seeker.userId]);
});

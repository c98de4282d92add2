import { setUpServer } from '@tests/support/api';
import { schoolWithOwner } from '@tests/support/api/staff';

const server = setUpServer();

/** Three entries: one on each side of a midnight in Shanghai, and one a day later. */
async function schoolWithHistory() {
  const { school, owner, asOwner } = await schoolWithOwner(server);
  const member = await school.staff([], { name: '旧名' });
  server.clock.set('2027-03-01T15:59:59Z');
  await asOwner.addRole({ name: '100%教务', permissions: [] });
  server.clock.set('2027-03-01T16:00:00Z');
  await member.call('PUT /api/admin/staff/session/name', { body: { name: '新名' } });
  server.clock.set('2027-03-02T16:00:00Z');
  await asOwner.remove(member.userId);

  const actions = async (query) =>
    (await owner.call('GET /api/admin/audit', { query })).items.map(({ action }) => action);
  return { owner, asOwner, member, actions };
}

test('the log is newest first, leaves out refused calls, and is the school’s own', async () => {
  const { owner, asOwner, actions } = await schoolWithHistory();
  await asOwner.remove(owner.userId);
  expect(await actions({})).toEqual(['移除员工', '修改自己的姓名', '新建角色']);

  const stranger = (await schoolWithOwner(server)).owner;
  expect((await stranger.call('GET /api/admin/audit')).total).toBe(0);
});

test('it filters by person, former staff included, and by action', async () => {
  const { owner, member, actions } = await schoolWithHistory();
  expect(await actions({ actorId: member.userId })).toEqual(['修改自己的姓名']);
  expect(await actions({ action: '移除员工' })).toEqual(['移除员工']);
  expect(await owner.call('GET /api/admin/audit/choices')).toEqual({
    actors: [
      { id: owner.userId, name: '校长' },
      { id: member.userId, name: '新名' },
    ],
    actions: ['新建角色', '修改自己的姓名', '移除员工'],
  });
});

test('text is found in targets and in changes, literally', async () => {
  const { actions } = await schoolWithHistory();
  expect(await actions({ keyword: '%' })).toEqual(['新建角色']);
  expect(await actions({ keyword: '旧名' })).toEqual(['修改自己的姓名']);
  expect(await actions({ keyword: 'before' })).toEqual([]);
});

test('dates are the school’s days, both ends included', async () => {
  const { owner, actions } = await schoolWithHistory();
  expect(await actions({ from: '2027-03-02', to: '2027-03-02' })).toEqual(['修改自己的姓名']);
  expect(await actions({ to: '2027-03-01' })).toEqual(['新建角色']);
  const backwards = { query: { from: '2027-03-02', to: '2027-03-01' } };
  expect((await owner.attempt('GET /api/admin/audit', backwards)).msg).toBe(
    '开始日期不能晚于结束日期',
  );
});

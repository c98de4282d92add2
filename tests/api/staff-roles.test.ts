import { setUpServer } from '@tests/support/api';
import { managing, schoolWithOwner } from '@tests/support/api/staff';

const server = setUpServer();

test('a new school has five roles, and only its owner manages staff or settings', async () => {
  const { asOwner } = await schoolWithOwner(server);
  const roles = await asOwner.roles();
  const holdersOf = (permission) =>
    roles.filter((role) => role.permissions.includes(permission)).map((role) => role.name);

  expect(roles.map((role) => role.name)).toEqual(['校长', '讲师', '销售', '客服', '财务']);
  expect(roles.map((role) => role.memberCount)).toEqual([1, 0, 0, 0, 0]);
  expect(holdersOf('courses.manage')).toEqual(['校长', '讲师']);
  for (const permission of ['staff.manage', 'settings.manage', 'providers.manage', 'courses.all']) {
    expect(holdersOf(permission)).toEqual(['校长']);
  }
});

test('a permission brings those that it needs', async () => {
  const { asOwner } = await schoolWithOwner(server);
  await asOwner.addRole({ name: '教务', permissions: ['learners.manage', 'courses.all'] });
  expect((await asOwner.role('教务')).permissions).toEqual([
    'courses.manage',
    'courses.all',
    'learners.view',
    'learners.manage',
  ]);
});

test('an edit to a role bites on its holder’s next call, and is audited', async () => {
  const { school, owner, asOwner } = await schoolWithOwner(server);
  const member = await school.staff(['audit.view']);
  const role = (await asOwner.roles()).find(({ id }) => id === member.roleId);
  expect((await member.attempt('GET /api/admin/audit')).status).toBe(200);

  await asOwner.editRole(role, { name: '人事', permissions: ['staff.manage'] });

  expect((await member.attempt('GET /api/admin/audit')).status).toBe(403);
  expect((await member.attempt('GET /api/admin/staff/roles')).status).toBe(200);
  expect((await owner.call('GET /api/admin/audit')).items[0]).toMatchObject({
    action: '修改角色',
    target: '人事',
    changes: [
      { field: '名称', before: role.name, after: '人事' },
      { field: '管理员工与角色', before: '不允许', after: '允许' },
      { field: '查看操作日志', before: '允许', after: '不允许' },
    ],
  });
});

test('a stale edit and a name in use are refused', async () => {
  const { asOwner, teacherRole } = await schoolWithOwner(server);
  const nameTaken = { status: 400, data: { fields: { name: '已经有名为“销售”的角色' } } };
  expect(await asOwner.addRole({ name: ' 销售 ', permissions: [] })).toMatchObject(nameTaken);
  expect(await asOwner.editRole(teacherRole, { name: '销售' })).toMatchObject(nameTaken);

  expect((await asOwner.editRole(teacherRole, { name: '老师' })).status).toBe(200);
  expect(await asOwner.editRole(teacherRole, { name: '教员' })).toMatchObject({
    status: 409,
    data: { reason: 'edit-conflict' },
  });
});

test('only an unused role is deleted, and the owner’s never changes', async () => {
  const { school, asOwner, ownerRole, teacherRole } = await schoolWithOwner(server);
  const member = await school.staff([]);

  expect((await asOwner.deleteRole(member.roleId)).msg).toContain('还有 1 位员工');
  expect((await asOwner.deleteRole(ownerRole.id)).status).toBe(403);
  expect((await asOwner.editRole(ownerRole, { permissions: [] })).status).toBe(403);
  await asOwner.deleteRole(teacherRole.id);
  expect(await asOwner.role('讲师')).toBeUndefined();
});

test('a manager cannot raise their own role, make a higher one or touch one', async () => {
  const { school, teacherRole } = await schoolWithOwner(server);
  const manager = await school.staff(['staff.manage', 'learners.view']);
  const asManager = managing(manager);
  const ownRole = (await asManager.roles()).find(({ id }) => id === manager.roleId);
  const higher = { permissions: ['staff.manage', 'learners.phones'] };

  expect(await asManager.editRole(ownRole, higher)).toMatchObject({
    status: 403,
    msg: '不能这样修改角色：你自己没有“查看完整手机号”权限',
  });
  expect((await asManager.addRole({ name: '更高', ...higher })).status).toBe(403);
  expect((await asManager.editRole(teacherRole, { permissions: [] })).status).toBe(403);
  expect((await asManager.deleteRole(teacherRole.id)).status).toBe(403);

  await asManager.addRole({ name: '更低', permissions: ['learners.view'] });
  const reachable = (await asManager.roles()).filter((role) => role.isWithinReach);
  expect(reachable.map((role) => role.name)).toEqual([ownRole.name, '更低']);
});

test('another school’s roles and staff do not exist here', async () => {
  const [ours, theirs] = [await schoolWithOwner(server), await schoolWithOwner(server)];
  const stranger = await theirs.school.staff([]);
  const colleague = await ours.school.staff([]);
  const { asOwner } = ours;

  const answers = [
    await asOwner.editRole(theirs.teacherRole, {}),
    await asOwner.deleteRole(theirs.teacherRole.id),
    await asOwner.setRoles(stranger.userId, [stranger.roleId], [ours.teacherRole.id]),
    await asOwner.resetPassword(stranger.userId),
    await asOwner.remove(stranger.userId),
    await asOwner.setRoles(colleague.userId, [colleague.roleId], [theirs.ownerRole.id]),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 400]);
});

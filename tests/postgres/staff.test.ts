import { setUpServer } from '@tests/support/api';
import { managing, schoolWithOwner } from '@tests/support/api/staff';

const server = setUpServer();

const ROUNDS = 5;

const remove = (manager, userId) => manager.remove(userId);
const demote = (manager, userId, { ownerRole, teacherRole }) =>
  manager.setRoles(userId, [ownerRole.id], [teacherRole.id]);

test.each([
  ['remove each other', remove, 'other'],
  ['demote each other', demote, 'other'],
  ['both leave', remove, 'self'],
  ['both step down', demote, 'self'],
])('when two owners %s at once, one stays', async (_, act, whom) => {
  for (let round = 0; round < ROUNDS; round++) {
    const setting = await schoolWithOwner(server);
    const { school, owner, asOwner, ownerRole } = setting;
    const second = await school.staff([]);
    await asOwner.setRoles(second.userId, [second.roleId], [ownerRole.id]);
    const owners = [owner, second];

    const answers = await Promise.all(
      owners.map((one, index) =>
        act(managing(one), owners[whom === 'self' ? index : 1 - index].userId, setting),
      ),
    );

    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    const sessions = await Promise.all(
      owners.map((one) => one.attempt('GET /api/admin/staff/session')),
    );
    expect(sessions.filter(({ data }) => data.roleNames?.includes('校长'))).toHaveLength(1);
  }
});

test('a role that is given and deleted at once ends up one or the other', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { school, asOwner, teacherRole } = await schoolWithOwner(server);
    const { userId, roleId } = await school.staff([]);
    const answers = await Promise.all([
      asOwner.setRoles(userId, [roleId], [teacherRole.id]),
      asOwner.deleteRole(teacherRole.id),
    ]);
    expect([
      [200, 409],
      [400, 200],
    ]).toContainEqual(answers.map(({ status }) => status));
  }
});

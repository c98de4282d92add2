import { PERMISSIONS } from '@contract/permissions';
import { appointStaff, createRole, permissionsOf } from '@server/modules/staff';
import { setUpServer } from '@tests/support/api';

const server = setUpServer({}, { withDemo: true });

test('an owner holds every permission in their own school, and none in another', async () => {
  const [school, demo] = [await server.createSchool(), await server.demoSchool()];
  for (const [own, other] of [
    [school, demo],
    [demo, school],
  ]) {
    const { userId } = await own.owner();
    expect(await own.run(() => permissionsOf(userId))).toEqual(new Set(Object.keys(PERMISSIONS)));
    expect(await other.run(() => permissionsOf(userId))).toBeNull();
  }
});

test('a person holds what their roles allow together', async () => {
  const school = await server.createSchool();
  const { userId } = await school.learner();
  const held = () => school.run(() => permissionsOf(userId));
  const appoint = (name, permissions) =>
    school.run(async () => appointStaff(userId, (await createRole(name, permissions)).id));

  expect(await held()).toBeNull();
  await appoint('助教', []);
  expect(await held()).toEqual(new Set());
  await appoint('教务', ['entitlements.manage']);
  expect(await held()).toEqual(new Set(['entitlements.manage', 'learners.view']));
});

import { subscribe } from 'node:diagnostics_channel';
import { EVERY_PERMISSION, implies, PERMISSIONS } from '@contract/permissions';
import { setUpServer } from '@tests/support/api';

const STAFF_PATHS = '/api/admin';
const ANY_ID = '00000000-0000-4000-8000-000000000000';

/** Every route that Fastify is given, whether or not it came through the contract. */
const registered = new Set<string>();
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const one of [method].flat()) registered.add(`${one} ${url.replace(/:(\w+)/g, '{$1}')}`);
  }),
);

const server = setUpServer();
let school, operations;

beforeAll(async () => {
  school = await server.createSchool();
  const { paths } = (await school.anonymous.send('GET /api/openapi.json')).json();
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      access: operation['x-access'],
    })),
  );
});

const isStaffPath = (name) => name.split(' ')[1].startsWith(STAFF_PATHS);
const staffOperations = () => operations.filter(({ name }) => isStaffPath(name));

/**
 * The message is compared too, so that a refusal for another cause, such as the made-up id, cannot
 * pass for the guard's.
 */
async function expectRefused(client, refusal, calls = staffOperations()) {
  const unrefused = [];
  for (const { name } of calls) {
    const response = await client.send(name, {
      params: new Proxy({}, { get: () => ANY_ID }),
      headers: { 'x-tenant': school.slug },
    });
    const hasBody = !name.startsWith('HEAD ');
    const isRefused =
      response.statusCode === refusal.status && (!hasBody || response.json().msg === refusal.msg);
    if (!isRefused) unrefused.push(`${name} answered ${response.statusCode} ${response.body}`);
  }
  expect(unrefused).toEqual([]);
}

describe('the walk misses nothing', () => {
  test('the staff routes that are served are exactly those in OpenAPI', () => {
    const described = staffOperations().map(({ name }) => name);
    // Fastify answers HEAD for a file with the handler of its GET.
    const isTwinOfGet = (name) =>
      !described.includes(name) && described.includes(name.replace(/^HEAD /, 'GET '));
    const served = [...registered].filter((name) => isStaffPath(name) && !isTwinOfGet(name));

    expect(described).toContain('GET /api/admin/staff/session');
    expect(served.sort()).toEqual(described.sort());
  });

  test('a call is under /api/admin/ if and only if it is for staff', () => {
    const isForStaff = (access) => access === 'staff' || access in PERMISSIONS;
    expect(
      operations.filter(({ name, access }) => isStaffPath(name) !== isForStaff(access)),
    ).toEqual([]);
  });
});

describe('every staff call is refused to', () => {
  test('a caller with no token', () =>
    expectRefused(school.anonymous, { status: 401, msg: '缺少访问凭证' }));

  test('a guest', () => expectRefused(school.guest, { status: 401, msg: '请先登录' }));

  test('a learner', async () =>
    expectRefused(await school.learner(), { status: 403, msg: '此账号不是学校的员工' }));

  test('someone who has been removed from the staff', async () => {
    const [owner, former] = [await school.owner(), await school.staff(EVERY_PERMISSION)];
    await owner.call('DELETE /api/admin/staff/members/{id}', { params: { id: former.userId } });
    await expectRefused(former, { status: 403, msg: '此账号不是学校的员工' });
  });

  test('the owner of another school', async () => {
    const stranger = await (await server.createSchool()).owner();
    await expectRefused(stranger, { status: 401, msg: '访问凭证不属于这所学校' });
  });

  test.each(EVERY_PERMISSION)(
    'staff who hold everything but %s, if it needs that',
    async (needed) => {
      const others = EVERY_PERMISSION.filter((held) => !implies(held, needed));
      const member = await school.staff(others);
      expect((await member.call('GET /api/admin/staff/session')).permissions).toEqual(others);

      await expectRefused(
        member,
        { status: 403, msg: `没有“${PERMISSIONS[needed]}”权限，请联系校长开通` },
        staffOperations().filter(({ access }) => access === needed),
      );
    },
  );
});

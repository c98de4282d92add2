import { readConfig } from '@server/runtime/config';

test.each([
  [{}, 'local'],
  [{ HOST: '0.0.0.0' }, 'off'],
  [{ TRUST_PROXY: '127.0.0.1' }, 'off'],
  [{ HOST: '0.0.0.0', DEMO: 'on' }, 'on'],
  [{ DEMO: 'off' }, 'off'],
])('with %j the demo is %s', (environment, demo) => {
  expect(readConfig(environment).demo).toBe(demo);
});

test('an empty variable counts as unset', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    databaseUrl: undefined,
  });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT: must be a port number'],
  [{ DEMO: 'yes' }, 'DEMO: must be on or off'],
  [{ DATABASE_URL: 'mysql://localhost/school' }, 'DATABASE_URL: must start with postgres://'],
])('%j is refused by name', (environment, cause) => {
  expect(() => readConfig(environment)).toThrow(`Invalid setting ${cause}`);
});

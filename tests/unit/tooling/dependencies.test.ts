import { satisfiesLockfile } from '../../../scripts/lib/dependencies';

const locked = {
  '': { version: '0.1.0' },
  'node_modules/fastify': { version: '5.0.0' },
  'node_modules/jest': { version: '30.0.0', dev: true },
  'node_modules/fsevents': { version: '2.0.0', optional: true },
};
const production = { 'node_modules/fastify': { version: '5.0.0' } };
const complete = { ...production, 'node_modules/jest': { version: '30.0.0' } };

test('an installation without another system’s packages is left alone', () => {
  expect(satisfiesLockfile(complete, locked, { needsTools: true })).toBe(true);
});

test('a package at another version calls for an installation', () => {
  const outdated = { ...complete, 'node_modules/fastify': { version: '4.0.0' } };
  expect(satisfiesLockfile(outdated, locked, { needsTools: false })).toBe(false);
});

test('a production installation is enough to run, but not to build', () => {
  expect(satisfiesLockfile(production, locked, { needsTools: false })).toBe(true);
  expect(satisfiesLockfile(production, locked, { needsTools: true })).toBe(false);
});

import { packages } from '../../package-lock.json';

const entries = Object.entries(packages);
const names = new Set(entries.map(([folder]) => folder.replace(/.*node_modules\//, '')));

test('the lockfile has every system’s native packages, requires none of them, and names no registry', () => {
  const optional = entries.flatMap(([, { optionalDependencies = {} }]) =>
    Object.keys(optionalDependencies),
  );
  expect(optional.filter((name) => !names.has(name))).toEqual([]);
  expect([...names].filter((name) => /sharp-(darwin-arm64|win32-x64)$/.test(name))).toHaveLength(2);
  expect(entries.filter(([, entry]) => entry.resolved || (entry.os && !entry.optional))).toEqual(
    [],
  );
});

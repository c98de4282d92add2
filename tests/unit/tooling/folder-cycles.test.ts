import { findFolderCycles } from '../../../scripts/lib/folder-cycles';

const imports = (source: string, resolved: string) => ({ source, dependencies: [{ resolved }] });

test('two features that import each other through unrelated files are a cycle', () => {
  const cycles = findFolderCycles([
    imports('src/features/a/parts/card.tsx', 'src/features/b/queries.ts'),
    imports('src/features/b/screen.tsx', 'src/features/a/queries.ts'),
  ]);
  expect(cycles).toEqual([
    [
      'src/features/a/parts/card.tsx → src/features/b/queries.ts',
      'src/features/b/screen.tsx → src/features/a/queries.ts',
    ],
  ]);
});

test('two modules that share a third are no cycle', () => {
  const cycles = findFolderCycles([
    imports('server/modules/a/routes.ts', 'server/modules/b/index.ts'),
    imports('server/modules/a/demo.ts', 'server/modules/c/index.ts'),
    imports('server/modules/b/routes.ts', 'server/modules/c/index.ts'),
    imports('server/modules/c/index.ts', 'server/modules/c/rules.ts'),
  ]);
  expect(cycles).toEqual([]);
});

const ROUTE_FILES = '^src/(pages[^/]*|platforms)/';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const app = [
  forbid(
    'route-files-are-leaves',
    'Nothing imports a route file; share a screen through its feature. The server draws whole pages.',
    { path: '^src/', pathNot: '^src/first-screen/' },
    { path: ROUTE_FILES, pathNot: '\\.s?css$' },
  ),
  forbid(
    'shared-code-knows-no-feature',
    'Imports run one way: route file → feature → ui, platform, lib.',
    { path: '^src/(ui|platform|lib)/' },
    { path: '^src/features/' },
  ),
  forbid(
    'screens-belong-to-routes',
    'A feature takes only components and queries from another. This keeps whole screens out of the tab pages, and so out of the main package.',
    { path: '^src/features/([^/]+)/' },
    { path: '^src/features/.+-screen\\.tsx$', pathNot: '^src/features/$1/' },
  ),
  forbid(
    'contract-types-only',
    'Use `import type`, so that zod stays out of the app.',
    { path: '^src/' },
    { path: '^(contract|node_modules/zod)/', dependencyTypesNot: ['type-only'] },
  ),
  forbid(
    'app-stands-alone',
    'The app reaches the server by HTTP only.',
    { path: '^src/' },
    { path: '^(server|console)/' },
  ),
];

const server = [
  forbid(
    'modules-meet-at-the-index',
    'A module reaches another only through @server/modules/<name>.',
    { path: '^server/modules/([^/]+)/' },
    { path: '^server/modules/[^/]+/', pathNot: '^server/modules/($1/|[^/]+/index\\.ts$)' },
  ),
  forbid(
    'modules-are-used-by-their-index',
    'Code outside the modules reaches one only through @server/modules/<name>.',
    { path: '^server/', pathNot: '^server/modules/' },
    { path: '^server/modules/[^/]+/', pathNot: '^server/modules/[^/]+/index\\.ts$' },
  ),
  forbid(
    'registry-lists-modules',
    'The list of modules takes only each one’s module.ts or index.ts.',
    { path: '^server/modules/index\\.ts$' },
    { path: '^server/modules/[^/]+/', pathNot: '^server/modules/[^/]+/(module|index)\\.ts$' },
  ),
  forbid(
    'runtime-knows-no-module',
    'Modules build on the runtime and the providers, never the other way round.',
    { path: '^server/(runtime|providers)/' },
    { path: '^server/(modules|cli)/' },
  ),
  forbid(
    'server-stands-alone',
    'The server shares only the contract with its clients.',
    { path: '^server/' },
    { path: '^(src|console)/' },
  ),
  forbid(
    'server-needs-no-dev-package',
    'A deployment installs only `dependencies`.',
    { path: '^(server|contract)/' },
    { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
  ),
];

const staffConsole = [
  forbid(
    'console-stands-alone',
    'The console shares only the contract with the server and the app.',
    { path: '^console/' },
    { path: '^(server|src)/' },
  ),
  forbid(
    'console-shared-code-knows-no-feature',
    'Imports run one way: feature → ui, lib.',
    { path: '^console/(ui|lib|frame)/' },
    { path: '^console/', pathNot: '^console/(ui|lib|frame)/' },
  ),
];

const everywhere = [
  forbid('no-cycles', 'Move what both files need into a third.', {}, { circular: true }),
  forbid('resolvable', 'The import names no file or package.', {}, { couldNotResolve: true }),
  forbid(
    'declared-packages-only',
    'Add the package to package.json.',
    {},
    { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] },
  ),
  forbid('product-needs-no-test', 'Tests import the product.', {}, { path: '^(tests|scripts)/' }),
  forbid(
    'contract-needs-only-zod',
    'Everything may use the contract, so it uses nothing else.',
    { path: '^contract/' },
    { pathNot: '^(contract|node_modules/zod)/' },
  ),
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [...app, ...server, ...staffConsole, ...everywhere],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};

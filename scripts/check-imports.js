// Checks the rules of .dependency-cruiser.js, and that features and modules form no cycles.
const { findFolderCycles } = require('./lib/folder-cycles');
const { runScript } = require('./lib/processes');

runScript(async () => {
  const { cruise, format } = await import('dependency-cruiser');
  const { default: readOptions } =
    await import('dependency-cruiser/config-utl/extract-depcruise-options');
  const { default: readTsConfig } = await import('dependency-cruiser/config-utl/extract-ts-config');

  const options = await readOptions('./.dependency-cruiser.js');
  const { fileName } = options.tsConfig;
  const resolving = { ...options.enhancedResolveOptions, tsConfig: fileName };
  const compiling = { tsConfig: readTsConfig(fileName) };
  const { output: graph } = await cruise(
    ['console', 'contract', 'server', 'src'],
    options,
    resolving,
    compiling,
  );
  const { output, exitCode } = await format(graph, { outputType: 'err-long' });
  console.log(output);

  const cycles = findFolderCycles(graph.modules);
  for (const imports of cycles)
    console.log(['  error no-folder-cycles:', ...imports].join('\n    '));
  return exitCode || cycles.length ? 1 : 0;
});

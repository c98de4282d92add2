/** Every call that the app may make, as OpenAPI describes it. @param {string} origin */
async function listOperations(origin) {
  const { paths } = await (await fetch(`${origin}/api/openapi.json`)).json();
  return Object.entries(paths)
    .filter(([path]) => !/^\/api\/(admin|demo|payments|platforms)\//.test(path))
    .flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, operation]) => !operation['x-alias-of'])
        .map(([method, operation]) => ({ ...operation, name: `${method.toUpperCase()} ${path}` })),
    );
}

module.exports = { listOperations };

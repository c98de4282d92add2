// node scripts/unmade-calls.js LOG: the learner's calls that no app made while APP_CALLS_LOG was LOG.
const fs = require('node:fs');
const { fromRoot, readJson } = require('./lib/project');

const made = fs.readFileSync(process.argv[2], 'utf8');
const { paths } = readJson(fromRoot('dist/openapi.json'));

for (const [path, methods] of Object.entries(paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    const name = `${method.toUpperCase()} ${path}`;
    const wasMade = new RegExp(`^${name.replace(/\{\w+\}/g, '[^/\\n]+')}$`, 'm').test(made);
    if (wasMade || path.startsWith('/api/admin/')) continue;
    console.log(operation['x-alias-of'] ? `${name}\talias of ${operation['x-alias-of']}` : name);
  }
}

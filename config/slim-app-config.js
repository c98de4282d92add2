// A webpack loader for the H5 entry that Taro generates. That names every page three times, in
// `subPackages`, `pages` and `routes`, each time with settings that H5 never reads.
const CONFIG = /^var config = (\{.*\})$/m;
const ROUTE = /Object\.assign\(\{\s+path: ('.+'),[^]+?import\((".+")\)[^]+?\}, (\{.*\})\)/g;
const AFTER_ROUTES = /^var inst = /m;

/** Every first visit needs these, and one file compresses better than twenty. */
const IN_ENTRY = ["'pages/startup/startup'", "'pages/index/index'"];

const MAKE_LOAD = `function lazily(importPage) {
  return (context, params) => [importPage(), context, params]
}`;

/** @type {(whole: string, path: string, request: string, settings: string) => string} */
function slimRoute(_whole, path, request, settings) {
  const mode = IN_ENTRY.includes(path) ? '/* webpackMode: "eager" */' : '';
  const pulling = JSON.parse(settings).enablePullDownRefresh ? 'enablePullDownRefresh: true' : '';
  return `{ path: ${path}, load: lazily(() => import(${mode}${request})), ${pulling} }`;
}

module.exports = function slimAppConfig(source) {
  const [, json] = CONFIG.exec(source) ?? [];
  if (!json || !source.match(ROUTE) || !AFTER_ROUTES.test(source)) {
    throw new Error('Taro’s H5 entry has changed its form');
  }
  const config = { ...JSON.parse(json), pages: undefined, subPackages: undefined };
  return source
    .replace(CONFIG, () => `var config = ${JSON.stringify(config)}\n${MAKE_LOAD}`)
    .replace(ROUTE, slimRoute)
    .replace(AFTER_ROUTES, 'config.pages = config.routes.map(({ path }) => path)\n$&');
};

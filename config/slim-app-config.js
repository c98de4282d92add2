// A webpack loader for the H5 entry that Taro generates. That names every page three times: in
// `subPackages`, which H5 never reads, in `pages` and in `routes`. This keeps the last.
const CONFIG = /^var config = (\{.*\})$/m;
const AFTER_ROUTES = /^var inst = /m;

module.exports = function slimAppConfig(source) {
  const [, json] = CONFIG.exec(source) ?? [];
  if (!json || !AFTER_ROUTES.test(source)) throw new Error('Taro’s H5 entry has changed its form');

  const unread = { pages: undefined, subPackages: undefined, preloadRule: undefined };
  const config = { ...JSON.parse(json), ...unread };
  return source
    .replace(CONFIG, () => `var config = ${JSON.stringify(config)}`)
    .replace(
      AFTER_ROUTES,
      'config.pages = config.routes.map(function (route) { return route.path })\n$&',
    );
};

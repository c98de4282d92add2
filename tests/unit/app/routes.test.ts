import fc from 'fast-check';
import { decodeParams, splitUrl, withQuery } from '@app/lib/query-string';
import { findRoute, isAppUrl, routes, routeUrl } from '@app/lib/routes';

function readAppConfig(target) {
  jest.replaceProperty(process, 'env', { TARO_ENV: target });
  globalThis.defineAppConfig = (config) => config;
  jest.resetModules();
  return jest.requireActual('@app/app.config').default;
}

afterEach(() => jest.restoreAllMocks());

test.each(['h5', 'weapp', 'tt'])('the route table and the %s pages agree', (target) => {
  const { pages, subPackages, tabBar } = readAppConfig(target);
  const packaged = subPackages.flatMap(({ root, pages }) => pages.map((page) => `${root}/${page}`));
  const known = Object.values(routes).filter((route) => target === 'h5' || !route.miniProgramPath);
  const pathsOf = (list) => list.map(({ path }) => path.slice(1));

  expect([...pages, ...packaged].sort()).toEqual(pathsOf(known).sort());
  expect(tabBar.list.map(({ pagePath }) => pagePath)).toEqual(
    pathsOf(known.filter(({ isTab }) => isTab)),
  );
});

test('any text survives being a parameter', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (keyword) => {
      expect(splitUrl(routeUrl('search', { keyword })).query).toEqual({ keyword });
    }),
    { seed: 1, examples: [['a&b=c?d#e 100% +']] },
  );
});

test('a query leaves out missing values, keeps zero and repeats a list', () => {
  expect(withQuery('/a?x=1', { b: undefined, c: null, d: 0, e: [1, 2] })).toBe(
    '/a?x=1&d=0&e=1&e=2',
  );
});

test('half an emoji is replaced instead of throwing', () => {
  expect(splitUrl(withQuery('/a', { text: '😀😀'.slice(0, 3) })).query.text).toBe('😀\ufffd');
});

test('a page’s parameters are decoded, without Taro’s own', () => {
  const params = { keyword: '%E4%BC%9A', off: '100%', stamp: 'AA', $taroTimestamp: 1 };
  expect(decodeParams(params)).toEqual({ keyword: '会', off: '100%' });
});

test('a page is found by its alias, and under the base path', () => {
  expect(findRoute('/argement?id=1')).toBe(routes.agreement);
  expect(findRoute('/wxw/pages/my/index')).toBe(routes.my);
});

test.each(['https://other.test/pages/my/index', '//other.test', '/pages/gone', '', undefined])(
  'a redirect to %s is not inside the app',
  (url) => expect(isAppUrl(url)).toBe(false),
);

import path from 'node:path';

interface ImportRequest {
  request: string;
  contextInfo: { issuer: string };
}

const inline = (source: string): string => `data:text/javascript,${source}`;

/** Parts of Taro that every H5 visitor would download, and what the app takes instead. */
const REPLACEMENTS: { request: RegExp; issuer: RegExp; replacement: string }[] = [
  {
    // Every supported browser has fetch and AbortController, and we make no JSONP request.
    request: /^(whatwg-fetch|abortcontroller-polyfill\/.*|jsonp-retry)$/,
    issuer: /taro-h5/,
    replacement: inline('export default undefined'),
  },
  {
    // The styles of Taro's components. On H5 our elements are plain DOM with a reset of their own.
    request: /^@tarojs\/components\/(global|dist\/taro-components\/taro-components)\.css$/,
    issuer: /app\.config|plugin-platform-h5/,
    replacement: inline('export {}'),
  },
  {
    // The shell draws the title bar. The router works without its own.
    request: /^\.\/navigationBar\.js$/,
    issuer: /@tarojs[\\/]router/,
    replacement: inline('export function initNavigationBar() {}'),
  },
  {
    request: /^\.\/navigation-bar\.js$/,
    issuer: /@tarojs[\\/]router/,
    replacement: inline('export default class { load() {} }'),
  },
  {
    request: /^query-string$/,
    issuer: /@tarojs[\\/]router/,
    replacement: path.resolve(__dirname, '../src/platform/router-query.ts'),
  },
  {
    // Our own pull-down element keeps the Stencil runtime out of the app.
    request: /^@tarojs\/components\/dist\/components$/,
    issuer: /app\.config|tabbar\.js$/,
    replacement: path.resolve(__dirname, '../src/platform/pull-to-refresh.ts'),
  },
];

/** A callback for webpack's NormalModuleReplacementPlugin. */
export function trimH5(found: ImportRequest): void {
  const match = REPLACEMENTS.find(
    ({ request, issuer }) => request.test(found.request) && issuer.test(found.contextInfo.issuer),
  );
  if (match) found.request = match.replacement;
}

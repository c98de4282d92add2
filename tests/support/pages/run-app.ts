import path from 'node:path';
import { createReactApp } from '@tarojs/plugin-framework-react/dist/runtime';
import { createPageConfig } from '@tarojs/runtime';
import Taro from '@tarojs/taro';
import type TestUtils from '@tarojs/test-utils-react';
import * as React from 'react';
import App from '@app/app';
import { fromRoot } from '../../../scripts/lib/project';

const NAVIGATION_APIS = ['navigateTo', 'redirectTo', 'switchTab', 'reLaunch', 'navigateBack'];

/** A route is the path of the file that exports its component. */
export function routeOf(Component: React.ComponentType) {
  const file = Object.keys(require.cache).find(
    (candidate) =>
      /^(pages|platforms)/.test(path.relative(fromRoot('src'), candidate)) &&
      require.cache[candidate]?.exports.default === Component,
  );
  if (!file) throw new Error('mountPage takes the default export of a route file');
  return `/${path.relative(fromRoot('src'), file).replaceAll(path.sep, '/').replace(/\..*/, '')}`;
}

/**
 * Launches the real app on one page, as Taro's router would. The utilities' own `createApp()` does
 * not work with Taro 4. There is no second page to go to, so navigation is only recorded.
 */
export async function runApp(
  ui: TestUtils,
  Component: React.ComponentType,
  query: Record<string, string>,
) {
  const route = routeOf(Component);
  const page = createPageConfig(Component, route, {}, {});
  const navigations: { api: string; url?: string }[] = [];
  for (const api of NAVIGATION_APIS) {
    Taro[api] = async ({ url }: { url?: string } = {}) => void navigations.push({ api, url });
  }
  Taro.getCurrentPages = () => [page];

  let mounted: Promise<unknown> | undefined;
  const renderer = {
    createRoot: (container: HTMLElement) => ({
      render: (root: React.ReactElement) => (mounted = ui.mount(() => root, { container })),
    }),
  };
  document.body.innerHTML = '<div id="app"></div>';
  const app = createReactApp(App, React, renderer, {});
  app.onLaunch({ path: route, query });
  app.onShow({ path: route, query });
  await mounted;

  await new Promise((resolve) => page.onLoad(query, resolve));
  page.onShow();
  page.onReady();
  return { page, navigations };
}

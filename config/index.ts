import path from 'node:path';
import { defineConfig } from '@tarojs/cli';
import { classSuffix } from './class-names';
import { PageFilesPlugin } from './page-files';
import { pdfReaderFiles } from './pdf-reader';
import { writeSplitComponents } from './split-components';
import { trimH5 } from './trim-h5';

const root = path.resolve(__dirname, '..');
const target = process.env.TARO_ENV;
const outputRoot = process.env.BUILD_OUTPUT_DIR ?? `dist/${target}`;

// Taro passes only src/ and its own packages to Babel. These ship newer syntax than old phones
// parse; the last four come in through Taro's H5 router and components.
const MODERN_PACKAGES = [
  '@microsoft',
  '@tanstack',
  'zustand',
  'query-string',
  'decode-uri-component',
  'filter-obj',
  'swiper',
];
const compile = {
  include: MODERN_PACKAGES.map((name) => new RegExp(`node_modules[\\\\/]${name}[\\\\/]`)),
};

const postcss = {
  // Styles are written in real pixels and laid out fluidly, so nothing is scaled to rpx or rem.
  pxtransform: { enable: false },
  cssModules: {
    enable: true,
    config: {
      namingPattern: 'module' as const,
      generateScopedName: (name: string, file: string): string => name + classSuffix(file),
    },
  },
};

const serverConfig = { from: 'config/server.config.js', to: `${outputRoot}/server.config.js` };

export default defineConfig<'webpack5'>({
  projectName: 'wangxiao',
  framework: 'react',
  compiler: { type: 'webpack5', prebundle: { enable: false } },
  cache: { enable: false }, // the persistent cache gives stale H5 builds
  designWidth: 750,
  deviceRatio: { 750: 1 }, // the H5 build crashes without it
  sourceRoot: 'src',
  outputRoot,
  alias: { '@app': path.join(root, 'src'), '@contract': path.join(root, 'contract') },
  copy: { patterns: target === 'h5' ? pdfReaderFiles(outputRoot) : [serverConfig], options: {} },
  // esbuild is quicker, but leaves 12 KB more of Taro's dead code for every H5 visitor to download.
  jsMinimizer: target === 'h5' ? 'terser' : 'esbuild',
  esbuild: {
    minify: {
      enable: true,
      // People edit server.config.js by hand, and minifying would also swallow its exports.
      config: { target: 'es2017', charset: 'utf8', exclude: /server\.config\.js$/ },
    },
  },
  mini: {
    compile,
    postcss,
    optimizeMainPackage: { enable: true },
    // Class names are unique to their module, so the order of two modules' rules does not matter.
    miniCssExtractPluginOption: { ignoreOrder: true },
    webpackChain(chain, webpack) {
      const polyfill = path.join(root, 'src/platform/abort-controller.ts');
      chain
        .plugin('abort-controller')
        .use(webpack.ProvidePlugin, [{ AbortController: [polyfill, 'MiniAbortController'] }]);
    },
  },
  h5: {
    compile,
    // Our elements are plain DOM here, so `button` must not be rewritten to `taro-button-core`.
    postcss: { ...postcss, htmltransform: { enable: false } },
    publicPath: '/wxw/',
    output: {
      filename: 'js/[name].[contenthash:8].js',
      // One hash for the build. With one for each chunk, their list would cost every visitor 4 KB.
      chunkFilename: 'js/[name].[fullhash:8].js',
    },
    miniCssExtractPluginOption: {
      ignoreOrder: true,
      filename: 'css/[name].[contenthash:8].css',
      chunkFilename: 'css/[name].[fullhash:8].css',
    },
    router: {
      mode: 'browser',
      basename: '/wxw',
      // An alias replaces the real path unless the real path is listed as well.
      customRoutes: {
        '/pages/startup/startup': ['/', '/pages/startup/startup'],
        '/platforms/h5/choose-location/choose-location': [
          '/choose-location',
          '/platforms/h5/choose-location/choose-location',
        ],
        '/platforms/h5/open-location/open-location': [
          '/open-location',
          '/platforms/h5/open-location/open-location',
        ],
        '/pages-extra/agreement/index': ['/argement', '/pages-extra/agreement/index'],
      },
    },
    webpackChain(chain, webpack) {
      chain.plugin('trim-h5').use(webpack.NormalModuleReplacementPlugin, [/./, trimH5]);
      chain.plugin('page-files').use(PageFilesPlugin);
      chain.resolve.alias.set('@tarojs/components$', writeSplitComponents(root));
      chain.module
        .rule('slim-app-config')
        .test(/[\\/]app\.config\.ts$/)
        .use('slim-app-config')
        .loader(path.join(root, 'config/slim-app-config.js'));
      // Without a low `minSize`, each page would carry its own copy of the common styles.
      chain.optimization.splitChunks({ chunks: 'async', minSize: 4000 });
      // The most used get the shortest ids. Every file's name changes with each build anyway.
      chain.optimization.set('moduleIds', 'size').set('chunkIds', 'total-size');
      // hls.js comes minified, and minifying it again would take a third of the build's time.
      chain.optimization
        .minimizer('terserPlugin')
        .tap(([options]) => [{ ...options, exclude: /\bhls\./ }]);
      chain.performance.hints(false); // the build script checks our own budget
    },
  },
});

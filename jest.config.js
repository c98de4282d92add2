const os = require('node:os');
const { globals, testEnvironmentOptions } =
  require('@tarojs/test-utils-react/dist/jest.js').default({});
const { esModulePackages } = require('./tests/support/jest/es-module-packages');

/** These publish ES modules without saying so in their package.json. */
const UNDECLARED_ES_MODULES = ['@tarojs/[^/]+', '@stencil/core'];

const swc = {
  swcrc: false,
  jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
  module: { type: 'commonjs' },
};
const compiledPackages = [...esModulePackages(), ...UNDECLARED_ES_MODULES].join('|');

/** @type {import('jest').Config} */
const base = {
  testEnvironment: 'node',
  roots: ['<rootDir>/tests'],
  resolver: '<rootDir>/tests/support/jest/resolver.js',
  transform: { '\\.(m?js|tsx?)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${compiledPackages})/).*/node_modules/`],
  moduleNameMapper: {
    '\\.s?css$': '<rootDir>/tests/support/jest/style-sheet.js',
    '\\.(png|jpg|svg)$': '<rootDir>/tests/support/jest/image.js',
    '^\\./worker-file$': '<rootDir>/tests/support/jest/worker-file.js',
    '^@app/(.*)$': '<rootDir>/src/$1',
    '^@(console|contract|server|tests)/(.*)$': '<rootDir>/$1/$2',
  },
};

const api = {
  ...base,
  globalSetup: '<rootDir>/tests/support/api/global-setup.ts',
  // Reading a global is slow inside jest's sandbox, and Drizzle reads these for every column.
  sandboxInjectedGlobals: ['Object', 'Array', 'Math', 'Symbol', 'String', 'Number', 'Uint8Array'],
};

const sharedServer = {
  globalSetup: '<rootDir>/tests/support/product/global-setup.ts',
  globalTeardown: '<rootDir>/tests/support/product/global-teardown.ts',
};

const journeys = { ...base, globalSetup: '<rootDir>/tests/support/product/demo-data.ts' };

const pages = {
  ...base,
  testEnvironment: '<rootDir>/tests/support/pages/environment.js',
  testEnvironmentOptions,
  ...sharedServer,
  setupFiles: ['<rootDir>/tests/support/pages/setup.js'],
  // As in the H5 build, `player.h5.tsx` wins over `player.tsx`.
  moduleFileExtensions: ['h5.ts', 'h5.tsx', 'js', 'mjs', 'cjs', 'ts', 'tsx', 'json'],
  moduleNameMapper: {
    ...base.moduleNameMapper,
    '^@tarojs/taro$': '<rootDir>/tests/support/pages/taro.js',
    '^@tarojs/components$': '@tarojs/components/lib/react/index',
    '^zustand$': '<rootDir>/tests/support/pages/zustand.js',
  },
  globals,
};

const project = (displayName, settings, files = `${displayName}/**/*`) => ({
  ...settings,
  displayName,
  testMatch: [`<rootDir>/tests/${files}.test.{ts,tsx}`],
});

module.exports = {
  testTimeout: 120_000,
  // On two cores, jest's own choice is one worker, which takes twice as long.
  maxWorkers: Math.max(2, os.availableParallelism() - 1),
  projects: [
    project('unit', base),
    project('api', api),
    project('together', api, 'together/api-*'),
    project('pages', pages),
    project('postgres', api),
    project('races', api, 'together/races-*'),
    project('built', journeys, '{built,journeys}/**/*'),
    project('instances', base),
    project('sweep', { ...base, ...sharedServer }),
  ],
};

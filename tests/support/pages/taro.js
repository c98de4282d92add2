// `@tarojs/taro` as the H5 build assembles it: the browser's APIs and React's hooks in one object.
const reactRuntime = require('@tarojs/plugin-framework-react/dist/runtime');
const { default: core, ...apis } = require('@tarojs/taro-h5');

const hooks = Object.entries(reactRuntime).filter(([name]) => name.startsWith('use'));

module.exports = Object.assign(core, apis, Object.fromEntries(hooks));

export { assertOption, readOptions, replaceOptions } from './options';

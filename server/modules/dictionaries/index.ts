export { assertOption, readLabels, readOptions, replaceOptions } from './options';

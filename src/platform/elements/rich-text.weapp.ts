export { RichText } from './mini/rich-text';

export { RichText } from './web/rich-text';

export { recordAction } from './entries';

export { certificates } from './tables';

export { shows } from './tables';

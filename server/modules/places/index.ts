export { cityNamed } from './cities';

export { presenter } from './mini-presenter';

export { ReachEnd } from './mini/reach-end';

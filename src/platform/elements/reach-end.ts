export { ReachEnd } from './web/reach-end';

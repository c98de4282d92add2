export { definePosterSubject } from './design';

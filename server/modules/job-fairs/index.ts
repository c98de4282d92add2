export { findFairOf } from './entering';
export { fairs } from './tables';

export { demoFairId } from './demo';
export { assertAtFair } from './entering';
export { fairs } from './tables';

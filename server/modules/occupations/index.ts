export { assertOccupations } from './trees';

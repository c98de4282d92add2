export { DayInput } from './mini';

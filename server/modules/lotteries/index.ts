export { lotteries } from './tables';

export { dailyCheckIns } from './tables';

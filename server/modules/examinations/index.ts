export { isOfferedFor, selectExams } from './reading';
export { examinations } from './tables';

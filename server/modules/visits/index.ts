export { recordPastVisits, type PastVisit } from './past-visits';
export { visits } from './tables';
export { countViewers, noteViewer } from './viewers';

export { isShelvedPaper } from './access';
export { findDemoPaper, type DemoPaperKey } from './demo/find';
export { readEntries, sectionsByType } from './entries';
export { readPaperItems } from './items';
export { countAttempts, createPaper, readPaper, type Paper } from './records';
export { isHeldForExam, registerPaperReservation } from './reservations';
export { startPaperAttempt } from './sitting';
export { paperQuestions, papers } from './tables';

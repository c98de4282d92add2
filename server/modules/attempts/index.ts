export { canSee, canStudy, isInUse, wasPutTo } from './access';
export { demoClassmates, playDemoAttempt, type DemoPlay } from './demo';
export { answersMarked, attemptGraded } from './events';
export { extendDeadline, handIn, lockCurrent } from './hand-in';
export {
  areKeysReleased,
  holdsHiddenKey,
  isKeyAllowed,
  keysAllowedAmong,
  registerEmbargo,
} from './key-release';
export { markAttempt, markEssays, withVerdicts } from './marking';
export { listOpenAttempts, lockAttempt, readItems, standingOf } from './records';
export { responseOf } from './responses';
export { scoreResponse, sumMarks } from './scoring';
export { readPointsOf, readSheet, showQuestion } from './sheet';
export { shuffled } from './shuffling';
export { claimOpenAttempt, startAttempt, type AttemptPlan, type PlannedItem } from './start';
export { storeAnswers } from './sync';
export {
  attemptItems,
  attempts,
  marksColumn,
  scoringColumns,
  type Attempt,
  type AttemptItem,
} from './tables';

export { defineContentKind, type Content, type ContentKind } from './kinds';
export { moderate, type Draft } from './moderate';
export { assertNotMuted, listMutes, mute, muteObjection, unmute } from './mutes';
export { announceRemoval } from './removal-notice';
export type { Verdict } from './settling';
export {
  defineSharedText,
  PRIVATE,
  PUBLIC,
  sharingColumns,
  TAKEN_DOWN,
  WAITING,
} from './shared-text';
export { findWaitingContent, withdrawContent } from './submissions';
export { checkWords } from './words';

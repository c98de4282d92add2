export { defineContentKind, type Content, type ContentKind } from './kinds';
export { moderate, type Draft, type Verdict } from './moderate';
export { findWaitingContent, withdrawContent } from './submissions';

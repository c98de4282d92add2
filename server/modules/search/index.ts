export { setHotWords } from './hot-words';
export { defineSearchKind, type SearchKind } from './kinds';

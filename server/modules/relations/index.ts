export {
  assertNoBlock,
  blockObjection,
  hasBlocked,
  isAtPeaceWith,
  listBlockedIds,
} from './blocking';
export { follow, isFollowing, selectNeighbours } from './following';
export { follows } from './tables';

import { idFor } from './columns';

/** The same whichever of the two is named first, and however either is spelt. */
export function idForPair(kind: string, oneId: string, otherId: string): string {
  return idFor(kind, ...[oneId.toLowerCase(), otherId.toLowerCase()].toSorted());
}

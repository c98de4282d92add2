/** The fastest that the player plays. */
export const TOP_SPEED = 2;

export interface CreditedSitting {
  openedAt: Date;
  studiedMs: number;
}

/**
 * The most study time that a sitting can have held by `now`, beside the person's other sittings.
 *
 * A person studies one thing at a time, so the sittings opened since any moment cannot together
 * hold more than the time since that moment. When a report arrives plays no part in this, which is
 * why one that waited offline for days is believed in full.
 */
export function believableMs(
  openedAt: Date,
  others: readonly CreditedSitting[],
  now: Date,
): number {
  const spareSince = (moment: Date): number =>
    others
      .filter((other) => other.openedAt >= moment)
      .reduce((spare, other) => spare - other.studiedMs, now.getTime() - moment.getTime());

  const earlier = others.map((other) => other.openedAt).filter((moment) => moment < openedAt);
  return Math.max(0, Math.min(...[openedAt, ...earlier].map(spareSince)));
}

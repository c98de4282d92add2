/** What one check has against some content. A check with nothing against it finds nothing. */
export type Finding =
  /** The cause is for the author. */
  | { type: 'reject'; cause: string }
  /** The cause is for staff. */
  | { type: 'review'; cause: string }
  /** WeChat will send its verdict on an image later. */
  | { type: 'pending'; traceId: string };

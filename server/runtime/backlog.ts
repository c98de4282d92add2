import { unavailable } from './errors';

/** A few calls behind one slow transaction are no overload, and nor is a burst that is moving. */
const LONG_QUEUE = 50;

/** Other calls give way first, which keeps the wait short for those that save a person's work. */
const LONG_WAIT_MS = { usual: 250, urgent: 1500 };

const CROWDED_FOR_MS = 20_000;
const PACE_SMOOTHING = 50;

/** The transactions that are waiting for a connection. */
export class Backlog {
  /** In order of arrival. */
  readonly #waiting = new Set<{ sinceMs: number }>();
  #crowdedUntilMs = 0;
  #movedAtMs = 0;
  /** How long a long queue has lately taken to move up by one. */
  #paceMs = 0;

  get size(): number {
    return this.#waiting.size;
  }

  get isLong(): boolean {
    return this.size >= LONG_QUEUE;
  }

  /** Whether the queue has lately been long, so that work which can wait should. */
  get isCrowded(): boolean {
    return performance.now() < this.#crowdedUntilMs;
  }

  /** Gives the way to leave. */
  join(): () => void {
    const place = { sinceMs: performance.now() };
    this.#waiting.add(place);
    if (this.isLong) this.#crowdedUntilMs = place.sinceMs + CROWDED_FOR_MS;
    return () => {
      if (this.#waiting.delete(place)) this.#noteMove(place.sinceMs);
    };
  }

  /** Call it before a request has done anything, so that any refused one is safe to repeat. */
  assertHasRoom(urgency: keyof typeof LONG_WAIT_MS = 'usual'): void {
    const [first] = this.#waiting;
    if (!first || !this.isLong) return;
    // The first's wait alone would let a whole burst in before it showed.
    const waitMs = Math.max(performance.now() - first.sinceMs, this.size * this.#paceMs);
    if (waitMs < LONG_WAIT_MS[urgency]) return;
    throw unavailable('现在人太多了，请稍后再试', { reason: 'busy', retryAfterSeconds: 1 });
  }

  #noteMove(joinedAtMs: number): void {
    const nowMs = performance.now();
    const stepMs = nowMs - Math.max(this.#movedAtMs, joinedAtMs);
    this.#movedAtMs = nowMs;
    if (this.size >= LONG_QUEUE / 2) this.#paceMs += (stepMs - this.#paceMs) / PACE_SMOOTHING;
  }
}

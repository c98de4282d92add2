import { unavailable } from './errors';

/** A few calls behind one slow transaction are no overload, and nor is a burst that is moving. */
const LONG_QUEUE = 100;
const LONG_WAIT_MS = 600;

/** The transactions that are waiting for a connection. */
export class Backlog {
  /** In order of arrival. */
  readonly #waiting = new Set<{ sinceMs: number }>();

  get size(): number {
    return this.#waiting.size;
  }

  /** Gives the way to leave. */
  join(): () => void {
    const place = { sinceMs: performance.now() };
    this.#waiting.add(place);
    return () => void this.#waiting.delete(place);
  }

  /** Call it before a request has done anything, so that any refused one is safe to repeat. */
  assertHasRoom(): void {
    const [first] = this.#waiting;
    if (!first || this.size < LONG_QUEUE || performance.now() - first.sinceMs < LONG_WAIT_MS)
      return;
    throw unavailable('现在人太多了，请稍后再试', { reason: 'busy', retryAfterSeconds: 1 });
  }
}

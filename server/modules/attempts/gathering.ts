import { currentRuntime, now, type Runtime } from '@server/runtime/context';
import { CROWD } from '@server/runtime/crowds';
import { MINUTE_MS, SECOND_MS } from '@server/runtime/time';
import type { Attempt } from './tables';

const LONGEST_GATHERING_MS = 30 * SECOND_MS;

/** What an instance can take at ease, with room left for starts, hand-ins and reports. */
const SAVES_PER_SECOND = 80;

/** The attempts that an instance has heard from in this minute and the one before. */
class Hall {
  #current = new Set<string>();
  #previousSize = 0;
  #minute = 0;

  /** Gives how many are being answered. */
  hearFrom(attemptId: string): number {
    const minute = Math.floor(now().getTime() / MINUTE_MS);
    if (minute !== this.#minute) {
      this.#previousSize = minute === this.#minute + 1 ? this.#current.size : 0;
      this.#current = new Set();
      this.#minute = minute;
    }
    return Math.max(this.#current.add(attemptId).size, this.#previousSize);
  }
}

const halls = new WeakMap<Runtime, Hall>();

/**
 * Several answers in one call cost little more than one. How long a phone should gather them goes by
 * the number of people, and not by the load alone: that falls as they gather, and they would then
 * all stop at once. It never holds answers near the deadline.
 */
export function suggestedGatherMs({ id, deadlineAt }: Attempt): number | undefined {
  const runtime = currentRuntime();
  const hall = halls.get(runtime) ?? new Hall();
  halls.set(runtime, hall);
  const people = hall.hearFrom(id);
  if (people < CROWD && !runtime.backlog.isCrowded) return undefined;

  const wantedMs = runtime.backlog.isCrowded ? Infinity : (people / SAVES_PER_SECOND) * SECOND_MS;
  const leftMs = (deadlineAt?.getTime() ?? Infinity) - now().getTime();
  return Math.round(Math.max(0, Math.min(wantedMs, LONGEST_GATHERING_MS, leftMs / 2)));
}

const { percentile } = require('../report');

/** How long each call took in the small school and in the large one. */
class Timings {
  /** @type {Map<string, number[][]>} */
  #times = new Map();

  names = () => [...this.#times.keys()];

  /** @param {string} name */
  of = (name) => this.#times.get(name) ?? [[], []];

  /** @type {<Result>(name: string, school: { side: number }, send: () => Promise<Result>) => Promise<Result>} */
  async time(name, { side }, send) {
    const sentAt = performance.now();
    const result = await send();
    const times = this.of(name);
    times[side].push(performance.now() - sentAt);
    this.#times.set(name, times);
    return result;
  }

  /** @param {string} name */
  hasSlowed(name) {
    const [small, large] = this.of(name).map((times) => percentile(times, 0.95));
    return large > Math.max(1.5 * small, small + 5);
  }
}

module.exports = { Timings };

/** @typedef {ReturnType<typeof createEvents>} Events */

/**
 * Listeners in the platforms' style: the event `Play` is heard through `onPlay` and `offPlay`.
 * @param {import('../sandbox').Sandbox} sandbox
 * @param {string[]} names
 */
function createEvents({ guard }, names) {
  const listeners = new Map(names.map((name) => [name, new Set()]));
  /** @type {Record<string, (listener: (event: any) => void) => void>} */
  const methods = {};
  for (const [name, heard] of listeners) {
    methods[`on${name}`] = (listener) => void heard.add(listener);
    methods[`off${name}`] = (listener) => void (listener ? heard.delete(listener) : heard.clear());
  }

  return {
    methods,
    /** @type {(name: string, event?: object) => void} */
    emit(name, event) {
      for (const listener of [...listeners.get(name)]) guard(() => listener(event));
    },
  };
}

module.exports = { createEvents };

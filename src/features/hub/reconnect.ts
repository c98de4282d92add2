const AFTER_CLOSE_MS = 1000;
const AFTER_ERROR_MS = 3000;
const MAX_RETRIES = 10;

export interface Reconnector {
  /** Starts afresh, unless a link is open or opening. For when the app or its network returns. */
  wake(): void;
  stop(): void;
}

/**
 * Keeps a link open by the specification's rules. `runLink` resolves when a link that had opened
 * closes, and rejects when it could not be opened.
 */
export function keepOpen(runLink: () => Promise<void>): Reconnector {
  let state: 'waiting' | 'running' | 'stopped' = 'waiting';
  let retries = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function run(): void {
    state = 'running';
    runLink().then(
      () => {
        retries = 0;
        waitFor(AFTER_CLOSE_MS);
      },
      () => waitFor(++retries <= MAX_RETRIES ? AFTER_ERROR_MS : 'wake'),
    );
  }

  function waitFor(delayMs: number | 'wake'): void {
    if (state === 'stopped') return;
    state = 'waiting';
    if (delayMs !== 'wake') timer = setTimeout(run, delayMs);
  }

  run();
  return {
    wake() {
      if (state !== 'waiting') return;
      clearTimeout(timer);
      retries = 0;
      run();
    },
    stop() {
      state = 'stopped';
      clearTimeout(timer);
    },
  };
}

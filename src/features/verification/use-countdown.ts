import { useEffect, useState } from 'react';

const SECOND_MS = 1000;

/** Whole seconds until a time. It reads the clock, since timers pause while the SMS app is open. */
export function useCountdown(endsAtMs: number): number {
  const [tick, setTick] = useState(0);
  const secondsLeft = Math.max(0, Math.ceil((endsAtMs - Date.now()) / SECOND_MS));

  useEffect(() => {
    const leftMs = endsAtMs - Date.now();
    if (secondsLeft === 0) return;
    const timer = setTimeout(() => setTick(tick + 1), leftMs % SECOND_MS || SECOND_MS);
    return () => clearTimeout(timer);
  }, [endsAtMs, secondsLeft, tick]);

  return secondsLeft;
}

export const secondsFromNow = (seconds: number): number => Date.now() + seconds * SECOND_MS;

import { RANDOM_STRING_LENGTH } from './constants';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Unique enough for a key, but guessable: never use it as a secret. */
export function randomString(length: number = RANDOM_STRING_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join(
    '',
  );
}

/** From half of a pause to all of it, so that phones that failed together do not retry together. */
export const jittered = (pauseMs: number): number => pauseMs * (0.5 + Math.random() / 2);

import { RANDOM_STRING_LENGTH } from './constants';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Unique enough for a key, but guessable: never use it as a secret. */
export function randomString(length: number = RANDOM_STRING_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join(
    '',
  );
}

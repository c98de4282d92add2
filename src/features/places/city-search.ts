import type { IndexedCity } from '@contract/places';

/** By any part of the name, or the start of its pinyin or initials: 深, shenz, sz. */
export function matchesCity({ name, pinyin }: IndexedCity, typed: string): boolean {
  const wanted = typed.toLowerCase().replace(/[\s']/g, '');
  const syllables = pinyin.split(' ');
  const spellings = [syllables.join(''), syllables.map((syllable) => syllable[0]).join('')];
  return name.includes(wanted) || spellings.some((spelling) => spelling.startsWith(wanted));
}

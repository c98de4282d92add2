import fc from 'fast-check';
import { fold, readingsOf } from '@server/modules/moderation/matching';

const SEEDED = { seed: 4, numRuns: 300 };
const FILLERS = [...' \n\t\u3000.,*_-，。、·～™😀\u200b\u200d\u2060\ufeff\u00ad\u0301\u3164\ufe0f'];

const holds = (text, word) => readingsOf(text).some((reading) => reading.includes(fold(word)));
const fullWidth = (letter) =>
  letter < '~' ? String.fromCharCode(letter.charCodeAt(0) + 0xfee0) : letter;

const disguisedLetter = fc.record({
  letter: fc.constantFrom(...'代考包过𠮷abcxyz019'),
  isUpper: fc.boolean(),
  isWide: fc.boolean(),
  fillers: fc.array(fc.constantFrom(...FILLERS), { maxLength: 3 }),
});

function disguise({ letter, isUpper, isWide, fillers }) {
  const cased = isUpper ? letter.toUpperCase() : letter;
  return (isWide ? fullWidth(cased) : cased) + fillers.join('');
}

test('a word is found in any width and case, whatever fills the gaps between its letters', () => {
  const letters = fc.array(disguisedLetter, { minLength: 1, maxLength: 8 });
  const around = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(letters, around, around, (parts, before, after) => {
      const word = parts.map(({ letter }) => letter).join('');
      expect(holds(before + parts.map(disguise).join('') + after, word)).toBe(true);
    }),
    SEEDED,
  );
});

test('a word is not found once another letter splits it', () => {
  const letters = fc.array(disguisedLetter, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(letters, letters, (head, tail) => {
      const word = [...head, ...tail].map(({ letter }) => letter).join('');
      const text = `${head.map(disguise).join('')}学${tail.map(disguise).join('')}`;
      expect(holds(text, word)).toBe(false);
    }),
    SEEDED,
  );
});

test.each([
  ['加ⓥⓧ', '加vx'],
  ['𝐐𝐐群', 'qq群'],
  ['ｶﾝﾆﾝｸﾞ', 'カンニング'],
  ['①③⑧', '138'],
])('%s is read as %s', (text, word) => {
  expect(holds(text, word)).toBe(true);
});

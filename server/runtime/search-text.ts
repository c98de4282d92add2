/** Spells full-width, half-width, upper-case and lower-case forms of a character alike. */
export function foldCharacter(character: string): string {
  return character.normalize('NFKC').toLowerCase();
}

/** Whole characters, so that an emoji or a rare Chinese character is never cut in two. */
export function charactersOf(text: string): string[] {
  return Array.from(text.normalize('NFC'));
}

/** Goes one character at a time, so that a match can be traced back to the text as written. */
export function fold(text: string): string {
  return charactersOf(text).map(foldCharacter).join('');
}

/** The distinct, folded words of a text. Only spaces divide words. */
export function wordsOf(text: string): string[] {
  return [...new Set(fold(text).split(/\s+/))].filter((word) => word !== '');
}

function pairsOf(characters: string[]): string[] {
  return characters.slice(1).map((second, index) => `${characters[index]}${second}`);
}

/** What a text is filed under: each character, and each pair of neighbours. */
export function gramsOfText(text: string): string[] {
  const grams = wordsOf(text).flatMap((word) => [...word, ...pairsOf([...word])]);
  return [...new Set(grams)];
}

/** What a text must be filed under to hold all these words. */
export function gramsOfQuery(words: string[]): string[] {
  const grams = words.flatMap((word) => ([...word].length === 1 ? word : pairsOf([...word])));
  return [...new Set(grams)];
}

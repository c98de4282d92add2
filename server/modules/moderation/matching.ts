/** Spaces, punctuation, symbols, accents and invisible characters, some of which count as letters. */
const FILLER = /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu;

/** Reduces text to its letters and digits, in one width and one case. */
export const fold = (text: string): string =>
  text.normalize('NFKD').toUpperCase().replace(FILLER, '');

/**
 * The ways to read a text, folded. Some symbols decompose into letters, and may stand for them
 * (ⓥⓧ) or merely split a word (代™考), so the text is read both with and without them.
 */
export const readingsOf = (text: string): string[] => [fold(text), fold(text.replace(FILLER, ''))];

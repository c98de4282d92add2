const EXCERPT_LENGTH = 40;

/** The start of somebody's text, for a notice or a list. It never cuts an emoji in two. */
export function excerptOf(text: string): string {
  const characters = Array.from(text);
  const start = characters.slice(0, EXCERPT_LENGTH).join('');
  return characters.length > EXCERPT_LENGTH ? `${start}…` : start;
}

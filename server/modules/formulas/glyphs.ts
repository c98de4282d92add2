import fs from 'node:fs';
import ranges from '@fontsource/noto-sans-sc/unicode.json';
import type { Font } from 'fontkit';
import { fontkit } from '@server/runtime/on-first-use';
import { FormulaFault } from './fault';

/** In thousandths of an em, with y upwards, as MathJax draws. */
export interface Outline {
  path: string;
  advance: number;
}

/** The font comes in a hundred slices, so only the few that a school uses are ever read. */
const SLICES = Object.entries(ranges).map(([name, list]) => ({
  name: name.replace(/[[\]]/g, ''),
  ranges: list.split(',').map((range) =>
    range
      .replace('U+', '')
      .split('-')
      .map((hex) => parseInt(hex, 16)),
  ),
}));

const fonts = new Map<string, Font>();
const outlines = new Map<string, Outline>();

function openSlice(name: string): Font {
  const file = `@fontsource/noto-sans-sc/files/noto-sans-sc-${name}-400-normal.woff`;
  const font =
    fonts.get(name) ?? (fontkit().create(fs.readFileSync(require.resolve(file))) as Font);
  fonts.set(name, font);
  return font;
}

function readOutline(character: string): Outline {
  const code = character.codePointAt(0) ?? 0;
  const font = SLICES.filter((slice) =>
    slice.ranges.some(([first = 0, last = first]) => code >= first && code <= last),
  )
    .map(({ name }) => openSlice(name))
    .find((slice) => slice.hasGlyphForCodePoint(code));
  if (!font) throw new FormulaFault(`不支持字符“${character}”`);
  const glyph = font.glyphForCodePoint(code);
  return { path: glyph.path.toSVG(), advance: glyph.advanceWidth };
}

/** A character that the maths font lacks, from our own font and never from the system's. */
export function outlineOf(character: string): Outline {
  const outline = outlines.get(character) ?? readOutline(character);
  outlines.set(character, outline);
  return outline;
}

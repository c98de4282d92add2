import fs from 'node:fs';
import { inflateSync } from 'node:zlib';
import type { Font } from 'fontkit';
import { fontkit } from '@server/runtime/on-first-use';

const WOFF = { flavour: 4, tableCount: 12, directory: 44, entryBytes: 20 };
const SFNT = { tableCount: 4, directory: 12, entryBytes: 16 };

/** fontkit inflates a WOFF's whole glyph table for each glyph that it embeds, which takes seconds. */
function unpackWoff(woff: Buffer): Buffer {
  const tableCount = woff.readUInt16BE(WOFF.tableCount);
  const head = Buffer.alloc(SFNT.directory + tableCount * SFNT.entryBytes);
  woff.copy(head, 0, WOFF.flavour, WOFF.flavour + 4);
  head.writeUInt16BE(tableCount, SFNT.tableCount);

  const parts = [head];
  let offset = head.length;
  for (let index = 0; index < tableCount; index++) {
    const field = (place: number): number =>
      woff.readUInt32BE(WOFF.directory + index * WOFF.entryBytes + place * 4);
    const [tag, start, packedLength, length, checksum] = [
      field(0),
      field(1),
      field(2),
      field(3),
      field(4),
    ];
    const packed = woff.subarray(start, start + packedLength);
    const padded = Buffer.concat(
      [packedLength < length ? inflateSync(packed) : packed],
      Math.ceil(length / 4) * 4,
    );
    for (const [place, value] of [tag, checksum, offset, length].entries()) {
      head.writeUInt32BE(value, SFNT.directory + index * SFNT.entryBytes + place * 4);
    }
    parts.push(padded);
    offset += padded.length;
  }
  return Buffer.concat(parts);
}

function readFont(weight: number): Buffer {
  const file = `@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-${weight}-normal.woff`;
  return unpackWoff(fs.readFileSync(require.resolve(file)));
}

export interface PdfFonts {
  regular: Buffer;
  bold: Buffer;
  /** Leaves out what the font lacks, such as an emoji, which would be drawn as a box. */
  printable(text: string): string;
}

let fonts: PdfFonts | undefined;

export function pdfFonts(): PdfFonts {
  if (fonts) return fonts;
  const regular = readFont(400);
  const font = fontkit().create(regular) as Font;
  const isPrintable = (character: string): boolean =>
    character === '\n' || font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  fonts = {
    regular,
    bold: readFont(700),
    printable: (text) => Array.from(text).filter(isPrintable).join(''),
  };
  return fonts;
}

import { sharp } from '@server/runtime/on-first-use';

const WIDTH = 240;
const HEIGHT = 88;
const MARGIN = 12;
const INKS = ['#0E55BC', '#1A1A1A', '#006C45', '#954500'];

/** Pen strokes around the origin, since a server may have no fonts. A tilted 1 would pass for 7. */
const STROKES: Record<string, string> = {
  0: 'M0-20C-16-20-16 20 0 20S16-20 0-20',
  2: 'M-11-11C-9-24 13-23 11-9C10-1-5 9-12 20H13',
  3: 'M-11-15C-2-26 22-12-2-1C24 0 8 30-12 15',
  4: 'M6 20V-20L-14 9H14',
  5: 'M11-20H-8L-10-2C18-12 20 30-12 17',
  6: 'M8-20C-16-14-17 20 1 20C16 20 16-10-11 3',
  7: 'M-12-20H12L-4 20',
  8: 'M0-2C-16-8-10-20 0-20S16-8 0-2C-18 4-13 20 0 20S18 4 0-2',
  9: 'M-8 20C16 14 17-20-1-20C-16-20-16 10 11-3',
};

export const DRAWABLE_DIGITS = Object.keys(STROKES);

const between = (low: number, high: number): number => low + Math.random() * (high - low);

const anyInk = (): string | undefined => INKS[Math.floor(between(0, INKS.length))];

function drawDigit(digit: string, centreX: number): string {
  const transform = [
    `translate(${centreX + between(-5, 5)} ${HEIGHT / 2 + between(-9, 9)})`,
    `rotate(${between(-20, 20)})`,
    `skewX(${between(-10, 10)})`,
    `scale(${between(1.1, 1.4)} ${between(1.05, 1.35)})`,
  ].join(' ');
  return `<path d="${STROKES[digit]}" transform="${transform}" stroke="${anyInk()}" stroke-width="3.4"/>`;
}

function drawCrossingLine(): string {
  const pointAt = (share: number): string => `${WIDTH * share} ${between(0, HEIGHT)}`;
  const curve = `M${pointAt(0)}C${pointAt(0.3)} ${pointAt(0.7)} ${pointAt(1)}`;
  return `<path d="${curve}" stroke="${anyInk()}" stroke-width="${between(1.2, 2.4)}"/>`;
}

/** A PNG: sent as vectors, the strokes would spell out the answer. */
export function drawDigits(digits: string): Promise<Buffer> {
  const cellWidth = (WIDTH - 2 * MARGIN) / digits.length;
  const shapes = [
    ...[...digits].map((digit, place) => drawDigit(digit, MARGIN + cellWidth * (place + 0.5))),
    ...Array.from({ length: 4 }, drawCrossingLine),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="100%" height="100%" fill="#F0F6FF"/>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">${shapes.join('')}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

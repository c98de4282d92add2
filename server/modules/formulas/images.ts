import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { currentRuntime } from '@server/runtime/context';
import { errorCode } from '@server/runtime/errors';
import { randomSecret } from '@server/runtime/secrets';
import { sharp } from '@server/runtime/on-first-use';
import { layOut } from './layout';

const INKS = { 'dark.png': '#1a1a1a', 'light.png': '#e6e6e6' };
export type Ink = keyof typeof INKS;

/** A class that opens a new question all at once waits for one drawing. */
const beingDrawn = new Map<string, Promise<Buffer>>();

export async function rasterise(latex: string, ink: Ink): Promise<Buffer> {
  const layout = await layOut(latex);
  return sharp(Buffer.from(layout.svgIn(INKS[ink])))
    .png({ palette: true, colours: 16, dither: 0, effort: 1 })
    .toBuffer();
}

async function readOrDraw(file: string, latex: string, ink: Ink): Promise<Buffer> {
  try {
    return await fs.readFile(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
  const image = await rasterise(latex, ink);
  const draft = `${file}.${randomSecret()}`;
  await fs.mkdir(path.dirname(file), { recursive: true });
  await fs.writeFile(draft, image, { flush: true });
  await fs.rename(draft, file);
  return image;
}

/** Kept on this instance's disk. The cache may be deleted at any time. */
export function readImage(latex: string, ink: Ink): Promise<Buffer> {
  const hash = createHash('sha256').update(latex).digest('hex');
  const { dataDir } = currentRuntime().config;
  const file = path.join(dataDir, 'formulas', hash.slice(0, 2), `${hash}-${ink}`);
  const reading =
    beingDrawn.get(file) ?? readOrDraw(file, latex, ink).finally(() => beingDrawn.delete(file));
  beingDrawn.set(file, reading);
  return reading;
}

import { createRequire } from 'node:module';
import type { Sharp, SharpInput, SharpOptions } from 'sharp';

// Packages that are slow to load, and whose callers cannot await an `import()`. Most starts of the
// server, and nearly all commands, never need them.

const load = createRequire(__filename);

export const fontkit = (): typeof import('fontkit') => load('fontkit') as typeof import('fontkit');

export function sharp(input: SharpInput | SharpOptions, options?: SharpOptions): Sharp {
  const open = load('sharp') as (...given: unknown[]) => Sharp;
  return open(input, options);
}

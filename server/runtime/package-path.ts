import fs from 'node:fs';
import path from 'node:path';

/** This file runs both from the source tree and from the bundle, which sit at different depths. */
function findRoot(directory: string): string {
  if (fs.existsSync(path.join(directory, 'server/migrations'))) return directory;
  const parent = path.dirname(directory);
  if (parent === directory) throw new Error('The package is incomplete: no server/migrations');
  return findRoot(parent);
}

/** The absolute path of a file that ships with the package. */
export function packagePath(...segments: string[]): string {
  return path.join(findRoot(__dirname), ...segments);
}

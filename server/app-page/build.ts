import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { FirstScreenRenderer, PageFiles } from '@contract/first-screen';

/** What the server needs of an H5 build in order to write its pages. */
export class AppBuild {
  readonly shell: string;
  readonly files: PageFiles;
  readonly renderer: FirstScreenRenderer;
  readonly #texts = new Map<string, string>();

  constructor(private readonly root: string) {
    this.shell = this.read('index.html');
    this.files = JSON.parse(this.read('pages.json')) as PageFiles;
    const script = path.join(root, '.server/renderer.js');
    const load = createRequire(script);
    Reflect.deleteProperty(load.cache, script);
    this.renderer = load(script) as FirstScreenRenderer;
  }

  read(file: string): string {
    const text = this.#texts.get(file) ?? fs.readFileSync(path.join(this.root, file), 'utf8');
    this.#texts.set(file, text);
    return text;
  }
}

let loaded: { stamp: string; build: AppBuild } | undefined;

/** A new build may be swapped in under a running server. */
export function currentBuild(root: string): AppBuild {
  const stamp = `${root} ${fs.statSync(path.join(root, 'index.html')).mtimeMs}`;
  if (loaded?.stamp !== stamp) loaded = { stamp, build: new AppBuild(root) };
  return loaded.build;
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { packagePath } from '@server/runtime/package-path';

/** The bytes of a file in tests/fixtures/media. */
export const media = (name) => fs.readFileSync(packagePath('tests/fixtures/media', name));

export const pdf = () =>
  fs.readFileSync(packagePath('server/modules/files/demo-assets/handout-accounting-entries.pdf'));

export const picture = (width = 160, height = 90) =>
  sharp({ create: { width, height, channels: 3, background: '#2380ff' } });

export const cutShort = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.7));

export function writeFiles(folder, files) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Returns a way to make a new folder of files, which is removed after the test file. */
export function setUpFolders() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-folders-')));
  afterAll(() => fs.rmSync(root, { recursive: true, force: true }));
  return (files, name = '会计入门') =>
    writeFiles(path.join(fs.mkdtempSync(path.join(root, 'in-')), name), files);
}

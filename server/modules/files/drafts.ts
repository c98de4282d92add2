import fs from 'node:fs/promises';
import path from 'node:path';
import { currentRuntime, currentSchool } from '@server/runtime/context';
import type { Sweep } from '@server/runtime/jobs/define';
import { randomSecret } from '@server/runtime/secrets';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';

/** Inside DATA_DIR, so that a finished draft becomes a stored file by a rename. */
async function draftFolder(): Promise<string> {
  const folder = path.join(currentRuntime().config.dataDir, 'incoming', currentSchool().id);
  await fs.mkdir(folder, { recursive: true });
  return folder;
}

/** Lends `work` a path to write to, and removes whatever it leaves there. */
export async function withDraft<Result>(work: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = path.join(await draftFolder(), randomSecret());
  try {
    return await work(draft);
  } finally {
    await fs.rm(draft, { force: true });
  }
}

/** A killed process leaves its drafts behind. */
export const abandonedDraftsSweep: Sweep = {
  name: 'files.abandoned-drafts',
  everyMs: HOUR_MS,
  async run() {
    const folder = await draftFolder();
    for (const name of await fs.readdir(folder)) {
      const draft = path.join(folder, name);
      // A draft may be finished and gone by now.
      const stats = await fs.stat(draft).catch(() => undefined);
      // The file system stamps files with the machine's clock, not with ours.
      if (stats && Date.now() - stats.mtimeMs > DAY_MS) await fs.rm(draft, { force: true });
    }
  },
};

import fs from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { miniPlatformSchema } from '@contract/mini-programs';
import { buildProject, readRelease } from '@server/modules/mini-programs';
import { transaction } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { defineCommand, inSchool } from '../command';

const NO_APP_ID =
  'The school has no app id for this platform. Enter it under 第三方服务, or pass --app-id.';
const NO_ORIGIN = 'The school has no address. Bind a domain, set PUBLIC_URL, or pass --origin.';

async function writeProject(folder: string, files: Record<string, Uint8Array>): Promise<void> {
  await fs.mkdir(folder, { recursive: true });
  // Pages left from an earlier export would be uploaded with this one.
  if ((await fs.readdir(folder)).length > 0) throw new OperatorError(`${folder} is not empty.`);
  for (const [name, bytes] of Object.entries(files)) {
    await fs.mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await fs.writeFile(path.join(folder, name), bytes);
  }
}

export const miniProgramCommand = defineCommand({
  name: 'miniprogram',
  description: 'write a school’s mini-program as a project that is ready to upload',
  configure: (parser) =>
    parser
      .requiredOption('--school <slug>', 'the school')
      .requiredOption('--platform <platform>', 'weapp or tt')
      .requiredOption('--out <folder>', 'a new or empty folder')
      .option('--app-id <id>', 'instead of the one in the school’s settings')
      .option('--origin <address>', 'instead of the school’s address'),
  input: z.object({
    school: z.string(),
    platform: z.enum(miniPlatformSchema.options, 'use weapp or tt'),
    out: z
      .string()
      .min(1)
      .transform((typed) => path.resolve(typed)),
    appId: z.string().regex(/^\w+$/, 'use letters and digits').optional(),
    origin: z.url({ protocol: /^https?$/, error: 'give an http(s) address' }).optional(),
  }),
  run: ({ school, platform, out, ...given }) =>
    inSchool(school, async () => {
      const release = await transaction(() => readRelease(platform, given));
      const { appId, origin } = release;
      if (!appId) throw new OperatorError(NO_APP_ID);
      if (!origin) throw new OperatorError(NO_ORIGIN);
      await writeProject(out, await buildProject(release));
      return { ...release, out };
    }),
  describe: ({ out, appId, origin, omittedFeatures }) =>
    [
      `Wrote ${appId}, which calls ${origin}, to ${out}`,
      ...(omittedFeatures.length > 0
        ? [`Left out, as switched off: ${omittedFeatures.join(', ')}`]
        : []),
      'The console lists what to enter at the platform, under 学校设置 → 小程序.',
    ].join('\n'),
});

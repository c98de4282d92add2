import { z } from 'zod';
import { examine } from '@server/doctor';
import { defineCommand } from '../command';

export const doctorCommand = defineCommand({
  name: 'doctor',
  description: 'check the settings, database, storage, providers and ledger',
  configure: (parser) =>
    parser.option('--online', 'also call each provider, and send a test alert'),
  input: z.object({ online: z.boolean().default(false) }),
  run: async ({ online }) => ({ findings: await examine({ isOnline: online }) }),
  describe: ({ findings }) =>
    findings.map(({ level, area, message }) => `${level.padEnd(7)} ${area}: ${message}`).join('\n'),
  failure({ findings }) {
    const failed = findings.filter(({ level }) => level === 'failed');
    return failed.map(({ area, message }) => `${area}: ${message}`).join('; ') || undefined;
  },
});

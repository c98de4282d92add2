import { z } from 'zod';
import { text } from '@contract/common';
import { DEFAULT_DAILY_SMS_BUDGET, PROVIDERS, schemaOfFields } from '@contract/providers';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { currentSchool, transaction } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { defineCommand, inSchool } from '../command';

const aliyunSmsSchema = schemaOfFields(PROVIDERS['aliyun-sms'].fields);

const SECRET_HINT = 'set this environment variable to the AccessKey secret';

export const setSmsCommand = defineCommand({
  name: 'sms set',
  description: 'send a school’s codes through Aliyun; the secret is ALIYUN_ACCESS_KEY_SECRET',
  configure: (parser) =>
    parser
      .requiredOption('--school <slug>', 'the school')
      .requiredOption('--access-key-id <id>', 'the AccessKey ID')
      .requiredOption('--sign-name <name>', 'the approved signature')
      .requiredOption('--template-code <code>', 'an approved template with a ${code} variable')
      .option('--daily-budget <count>', `messages a day (default ${DEFAULT_DAILY_SMS_BUDGET})`),
  input: aliyunSmsSchema.omit({ accessKeySecret: true }).extend({
    school: z.string(),
    // Not an option, which would show in the shell's history and the list of processes.
    ALIYUN_ACCESS_KEY_SECRET: text(128)
      .min(1, SECRET_HINT)
      .prefault(() => process.env.ALIYUN_ACCESS_KEY_SECRET ?? ''),
  }),
  run: ({ school, ALIYUN_ACCESS_KEY_SECRET: accessKeySecret, ...settings }) =>
    inSchool(school, async () => {
      if (currentSchool().isDemo) {
        throw new OperatorError('The demo school shows its codes, and cannot have a provider.');
      }
      await transaction(() => saveProviderSettings('aliyun-sms', { ...settings, accessKeySecret }));
      return { school, signName: settings.signName, dailyBudget: settings.dailyBudget };
    }),
  describe: ({ school, signName, dailyBudget }) =>
    `${school} now sends codes as 【${signName}】, up to ${dailyBudget} a day.`,
});

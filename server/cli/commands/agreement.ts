import fs from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { agreementTypeSchema } from '@contract/agreements';
import { text } from '@contract/common';
import { currentAgreement, publishAgreement } from '@server/modules/agreements';
import { transaction } from '@server/runtime/context';
import { errorMessage, OperatorError } from '@server/runtime/errors';
import { richTextToPlain } from '@server/runtime/rich-text';
import { defineCommand, inSchool } from '../command';

async function readText(file: string): Promise<string> {
  try {
    const content = new TextDecoder('utf-8', { fatal: true }).decode(await fs.readFile(file));
    if (richTextToPlain(content) === '') throw new Error('it holds no text');
    return content;
  } catch (error) {
    throw new OperatorError(`Cannot publish ${file}: ${errorMessage(error)}`);
  }
}

export const publishAgreementCommand = defineCommand({
  name: 'agreement publish',
  description: 'publish a new version of an agreement, which learners are asked to accept',
  configure: (parser) =>
    parser
      .argument('<file>', 'its text, as HTML in UTF-8')
      .requiredOption('--school <slug>', 'the school')
      .requiredOption('--type <type>', agreementTypeSchema.options.join(', '))
      .option('--note <text>', 'what changed, for learners to read'),
  input: z.object({
    file: z.string().transform((file) => path.resolve(file)),
    school: z.string(),
    type: z.enum(agreementTypeSchema.options),
    note: text(200).default(''),
  }),
  async run({ file, school, type, note }) {
    const content = await readText(file);
    const { id, title, version } = await inSchool(school, () =>
      transaction(async () => {
        const { title } = await currentAgreement(type);
        return publishAgreement({ type, title, content, changeNote: note });
      }),
    );
    return { id, title, version };
  },
  describe: ({ title, version }) => `Published version ${version} of ${title}.`,
});

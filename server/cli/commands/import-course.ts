import path from 'node:path';
import { Option } from 'commander';
import { z } from 'zod';
import { requiredText } from '@contract/common';
import { importCourse, type ImportResult } from '@server/modules/course-import';
import { defineCommand, inSchool } from '../command';

const yuan = z
  .string()
  .transform((price) => price.normalize('NFKC').replace(/^\s*¥?\s*|\s*元?\s*$/g, ''))
  .pipe(
    z
      .string()
      .regex(/^\d{1,7}(\.\d{1,2})?$/, 'give yuan with at most two decimals, such as 199 or 19.90'),
  );

/** By its digits, since 19.9 * 100 is not 1990 in floating point. */
function toFen(price: string): number {
  const [whole = '', decimals = ''] = price.split('.');
  return Number(whole + decimals.padEnd(2, '0'));
}

function describe({ id, title, state, priceFen, lessons, added, skipped }: ImportResult): string {
  const price = priceFen === 0 ? 'free' : `¥${(priceFen / 100).toFixed(2)}`;
  const outline = lessons.flatMap((lesson, index) => {
    const mark = added.some((one) => one.id === lesson.id) ? '+' : ' ';
    const row = `  ${mark} ${lesson.title} (${lesson.kind})`;
    return lesson.chapterTitle === lessons[index - 1]?.chapterTitle
      ? [row]
      : [lesson.chapterTitle, row];
  });
  return [
    `${title} (${state}, ${price}), id ${id}`,
    ...outline,
    `Lessons: ${lessons.length}. Added: ${added.length}. Files skipped: ${skipped.length}.`,
  ].join('\n');
}

export const importCourseCommand = defineCommand({
  name: 'import course',
  description: 'make a course of a folder of lessons; run it again to add what is new',
  configure: (parser) =>
    parser
      .argument('<dir>', 'the course’s folder, whose subfolders are chapters')
      .requiredOption('--school <slug>', 'the school')
      .option('--title <title>', 'the course’s title (default: the folder’s name)')
      .option('--subject <name>', 'the subject to list it under, created if need be')
      .option('--price <yuan>', 'its price, such as 199 or 19.90 (default: free)')
      .option('--draft', 'keep it from learners')
      .addOption(new Option('--publish', 'publish a course that is a draft').conflicts('draft')),
  input: z.object({
    dir: z
      .string()
      .min(1, 'give the course’s folder')
      .transform((dir) => path.resolve(dir)),
    school: z.string(),
    title: requiredText(200).optional(),
    subject: requiredText(40).optional(),
    price: yuan.optional(),
    draft: z.boolean().optional(),
    publish: z.boolean().optional(),
  }),
  run({ dir, school, title, subject, price, draft, publish }) {
    const priceFen = price === undefined ? undefined : toFen(price);
    const state = draft ? 'draft' : publish ? 'published' : undefined;
    return inSchool(school, () => importCourse(dir, { title, subject, priceFen, state }));
  },
  describe,
  warnings: ({ skipped, notes }) => [
    ...skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`),
    ...notes.map(({ path, reason }) => `Note on ${path}: ${reason}`),
  ],
});

import type { Command as Parser } from 'commander';
import type { z } from 'zod';
import { withSchool } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { findSchool } from '@server/runtime/school-lookup';

export interface CommandDefinition<Input, Result> {
  /** One word, or a group and a word, such as `school create`. */
  name: string;
  description: string;
  /** Declares the arguments and options. Their names become the keys of the input. */
  configure(parser: Parser): Parser;
  /**
   * Parsed first where the command was typed, which is the place to resolve paths and read the
   * environment, and again in the process that holds the database.
   */
  input: z.ZodType<Input>;
  /** Does the work where it was typed, with no settings or database. Undefined leaves it to `run`. */
  runOffline?(input: Input): Promise<Result> | undefined;
  /** Runs with a runtime but no school. Its result is what `--json` prints. */
  run(input: Input): Promise<Result>;
  /** The result in words. */
  describe(result: Result): string;
  /** Problems that did not stop the command, for standard error. */
  warnings?(result: Result): string[];
  /** Why a result that is still worth printing counts as a failure, if it does. */
  failure?(result: Result): string | undefined;
}

export type Command = CommandDefinition<unknown, unknown>;

export function defineCommand<Input, Result>(command: CommandDefinition<Input, Result>): Command {
  return command;
}

/** Runs a command's work in the school that its `--school` names. */
export async function inSchool<Result>(slug: string, work: () => Promise<Result>): Promise<Result> {
  const school = await findSchool(slug);
  if (!school) throw new OperatorError(`There is no school "${slug}". See: wangxiao school list`);
  return withSchool(school, work);
}

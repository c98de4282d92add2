import { Command as Parser } from 'commander';
import { readConfig } from '@server/runtime/config';
import { errorMessage, OperatorError, Refusal, rootCause } from '@server/runtime/errors';
import { describeApi } from '@server/runtime/http/openapi';
import { version } from '../../package.json';
import type { Command } from './command';
import { commands } from './commands';
import { execute } from './execute';
import { serve } from './serve';

/** Gathers a command's arguments and options under their names, and checks them. */
function readInput(command: Command, parser: Parser): unknown {
  const values = parser.processedArgs as unknown[];
  const named = parser.registeredArguments.map((argument, index) => [
    argument.name(),
    values[index],
  ]);
  const result = command.input.safeParse({ ...parser.opts(), ...Object.fromEntries(named) });
  if (result.success) return result.data;

  const causes = result.error.issues.map(({ path: [key], message }) => {
    const option = parser.options.find((candidate) => candidate.attributeName() === key);
    return `${option?.long ?? String(key)}: ${message}`;
  });
  throw new OperatorError(causes.join('; '));
}

function parserFor(program: Parser, fullName: string): Parser {
  const [first = '', second] = fullName.split(' ');
  if (!second) return program.command(first);
  const group =
    program.commands.find((existing) => existing.name() === first) ?? program.command(first);
  const parser = group.command(second);
  group.description(group.commands.map((member) => member.name()).join(' | '));
  return parser;
}

function addCommand(program: Parser, command: Command): void {
  const parser = command.configure(
    parserFor(program, command.name).description(command.description),
  );
  parser.option('--json', 'print the result as JSON').action(async () => {
    const input = readInput(command, parser);
    const result = await (command.runOffline?.(input) ??
      execute(readConfig(process.env), { name: command.name, input }));
    for (const warning of command.warnings?.(result) ?? []) console.error(warning);
    console.log(parser.opts().json ? JSON.stringify(result, null, 2) : command.describe(result));
    const failure = command.failure?.(result);
    if (failure) throw new OperatorError(failure);
  });
}

function buildProgram(): Parser {
  const program = new Parser('wangxiao')
    .description('A self-hosted online school')
    .version(version);
  program
    .command('serve')
    .description('serve every school until stopped')
    .action(() => serve(readConfig(process.env)));
  program
    .command('openapi')
    .description('print the description of the API')
    .action(() => console.log(JSON.stringify(describeApi())));
  for (const command of commands) addCommand(program, command);
  return program;
}

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    const isExpected = error instanceof OperatorError || error instanceof Refusal;
    console.error(isExpected ? `wangxiao: ${errorMessage(error)}` : rootCause(error));
    process.exitCode = 1;
  });

import type { Command } from '../command';
import { bindDomainCommand, unbindDomainCommand } from './domain';
import { createSchoolCommand, listSchoolsCommand } from './school';

export const commands: readonly Command[] = [
  createSchoolCommand,
  listSchoolsCommand,
  bindDomainCommand,
  unbindDomainCommand,
];

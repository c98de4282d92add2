import type { Command } from '../command';
import { bindDomainCommand, unbindDomainCommand } from './domain';
import { createSchoolCommand, listSchoolsCommand } from './school';
import { setSmsCommand } from './sms';

export const commands: readonly Command[] = [
  createSchoolCommand,
  listSchoolsCommand,
  bindDomainCommand,
  unbindDomainCommand,
  setSmsCommand,
];

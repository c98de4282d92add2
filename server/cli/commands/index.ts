import type { Command } from '../command';
import { grantAccessCommand, revokeAccessCommand } from './access';
import { bindDomainCommand, unbindDomainCommand } from './domain';
import { createSchoolCommand, listSchoolsCommand } from './school';
import { setSmsCommand } from './sms';

export const commands: readonly Command[] = [
  createSchoolCommand,
  listSchoolsCommand,
  bindDomainCommand,
  unbindDomainCommand,
  grantAccessCommand,
  revokeAccessCommand,
  setSmsCommand,
];

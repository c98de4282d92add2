import type { Command } from '../command';
import { grantAccessCommand, revokeAccessCommand } from './access';
import { publishAgreementCommand } from './agreement';
import { backupCommand, restoreCommand } from './backup';
import { doctorCommand } from './doctor';
import { bindDomainCommand, unbindDomainCommand } from './domain';
import { importCourseCommand } from './import-course';
import { importQuestionsCommand } from './import-questions';
import { miniProgramCommand } from './miniprogram';
import { resetPasswordCommand } from './password';
import { createSchoolCommand, listSchoolsCommand } from './school';
import { setSmsCommand } from './sms';

export const commands: readonly Command[] = [
  createSchoolCommand,
  listSchoolsCommand,
  bindDomainCommand,
  unbindDomainCommand,
  importCourseCommand,
  importQuestionsCommand,
  grantAccessCommand,
  revokeAccessCommand,
  setSmsCommand,
  publishAgreementCommand,
  resetPasswordCommand,
  miniProgramCommand,
  backupCommand,
  restoreCommand,
  doctorCommand,
];

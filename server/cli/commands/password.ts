import { z } from 'zod';
import { phone } from '@contract/common';
import { findAccountByPhone } from '@server/modules/accounts';
import { recordAction } from '@server/modules/audit';
import { permissionsOf, replaceStaffPassword } from '@server/modules/staff';
import { transaction } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { defineCommand, inSchool } from '../command';
import { chosenPassword, newPassword, showOnce } from '../new-password';

async function resetStaffPassword(staffPhone: string, passwordHash: string): Promise<void> {
  const account = await findAccountByPhone(staffPhone);
  if (!account || !(await permissionsOf(account.id))) {
    throw new OperatorError(`${staffPhone} is not on this school’s staff.`);
  }
  await replaceStaffPassword(account.id, passwordHash);
  await recordAction({ actorId: account.id, action: '在服务器上重设密码' });
}

export const resetPasswordCommand = defineCommand({
  name: 'password reset',
  description: 'give an owner or other staff a new password: ADMIN_PASSWORD, or generated',
  configure: (parser) =>
    parser
      .requiredOption('--school <slug>', 'the school')
      .requiredOption('--phone <phone>', 'their mobile number'),
  input: z.object({ school: z.string(), phone, ADMIN_PASSWORD: chosenPassword }),
  run: ({ school, phone, ADMIN_PASSWORD }) =>
    inSchool(school, async () => {
      const { passwordHash, password } = await newPassword(ADMIN_PASSWORD);
      await transaction(() => resetStaffPassword(phone, passwordHash));
      return { school, phone, password };
    }),
  describe: ({ phone, password }) =>
    [`${phone} has a new password, and is logged out everywhere.`, ...showOnce(password)].join(
      '\n',
    ),
});

import type { ConsoleStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { recordAction } from '@server/modules/audit';
import { DEMO_PHONES } from '@server/modules/demo';
import { transaction } from '@server/runtime/context';
import { readManager } from './authority';
import { addMember } from './members';
import { appointOwner, findRoleByName, TEACHER_ROLE_NAME } from './roles';

/** The owner adds the teacher as in the console, which also gives the audit log its first entry. */
export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const owner = await demoAccount(DEMO_PHONES.owner);
    await appointOwner(owner.id);

    const role = await findRoleByName(TEACHER_ROLE_NAME);
    if (!role) throw new Error('A new school has no role for teachers');
    const teacher = { phone: DEMO_PHONES.teacher, name: '', roleIds: [role.id] };
    const { target, changes } = await addMember(await readManager(owner.id), teacher);
    await recordAction({ actorId: owner.id, action: '添加员工', target, changes });
  });
}

export async function consoleTour(): Promise<ConsoleStop[]> {
  return [
    { path: '/staff', expect: (await demoAccount(DEMO_PHONES.teacher)).name },
    { path: '/roles', expect: TEACHER_ROLE_NAME },
    { path: '/account', expect: '修改密码' },
  ];
}

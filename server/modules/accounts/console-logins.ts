import { forbidden } from '@server/runtime/errors';

type StaffCheck = (userId: string) => Promise<boolean>;

let isStaff: StaffCheck | undefined;

/** Staff build on accounts, so they hand over their check instead of being imported. */
export function registerStaffCheck(check: StaffCheck): void {
  isStaff = check;
}

/** A console login is outside the device limit, so a learner must not have one. */
export async function assertMayUseConsole(userId: string): Promise<void> {
  if (!(await isStaff?.(userId))) throw forbidden('此账号不是学校的员工', { reason: 'not-staff' });
}

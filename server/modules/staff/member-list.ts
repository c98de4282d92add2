import { and, eq, getTableColumns, inArray, or, type SQL } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { Member, MemberQuery } from '@contract/staff';
import { accounts } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import { isWithinReach, readManager } from './authority';
import { phoneFor, seesPhones } from './phones';
import { staffMembers, staffRoles } from './tables';

/** A condition on accounts: those that hold this role, or any. */
export function isOnStaff(roleId?: string): SQL {
  const holders = db()
    .select({ userId: staffMembers.userId })
    .from(staffMembers)
    .where(roleId ? eq(staffMembers.roleId, roleId) : undefined);
  return inArray(accounts.id, holders);
}

export function listStaffNames(): Promise<{ id: string; name: string }[]> {
  return db()
    .select({ id: accounts.id, name: accounts.name })
    .from(accounts)
    .where(isOnStaff())
    .orderBy(accounts.id);
}

function matchesKeyword(viewer: StaffMember, keyword: string): SQL | undefined {
  // Searching by parts of a number would uncover the masked digits one at a time.
  const byPhone = seesPhones(viewer)
    ? containsText(accounts.phone, keyword)
    : eq(accounts.phone, keyword);
  return or(containsText(accounts.name, keyword), byPhone);
}

export async function listMembers(viewer: StaffMember, query: MemberQuery): Promise<Page<Member>> {
  const { keyword, roleId, userId } = query;
  const { items, total } = await selectPage(
    db()
      .select()
      .from(accounts)
      .where(
        and(
          isOnStaff(roleId),
          userId ? eq(accounts.id, userId) : undefined,
          keyword ? matchesKeyword(viewer, keyword) : undefined,
        ),
      )
      .orderBy(accounts.id)
      .$dynamic(),
    query,
  );
  const userIds = items.map(({ id }) => id);
  const heldRoles = await db()
    .select({ ...getTableColumns(staffRoles), userId: staffMembers.userId })
    .from(staffMembers)
    .innerJoin(staffRoles, eq(staffRoles.id, staffMembers.roleId))
    .where(inArray(staffMembers.userId, userIds))
    .orderBy(staffRoles.id);
  const manager = await readManager(viewer.userId);

  const members = items.map(({ id, name, phone, frozenAt }) => {
    const roles = heldRoles.filter((held) => held.userId === id);
    return {
      id,
      name,
      roles,
      phone: phoneFor(viewer, phone),
      isFrozen: frozenAt !== null,
      isWithinReach: isWithinReach(manager, roles),
    };
  });
  return { items: members, total };
}

import type { FastifyRequest } from 'fastify';
import type { CallDefinition } from '@contract/define';
import { PERMISSIONS, type Permission } from '@contract/permissions';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { currentSchool } from '../context';
import { forbidden, unauthorized } from '../errors';
import { readAccessToken, type Caller, type Person } from '../tokens';
import type { AuditEntry } from './audit';
import type { StaffMember } from './route';

/** What the runtime needs from the modules to guard a call. Each runs in a transaction. */
export interface Gatekeepers {
  /** Throws a refusal if the login has ended or its account is frozen. */
  checkLogin(person: Person): Promise<void>;
  /** Null for someone who is not on the staff. */
  permissionsOf(userId: string): Promise<ReadonlySet<Permission> | null>;
  isFeatureOn(feature: FeatureSwitch, platform: Platform): Promise<boolean>;
  recordAction(entry: AuditEntry): Promise<void>;
}

export function isForStaff({ access }: CallDefinition): boolean {
  return access !== 'public' && access !== 'guest' && access !== 'learner';
}

const withoutScheme = (authorization: string): string => authorization.replace(/^Bearer\s+/i, '');

/** Refuses a token that is missing, stale or another school's. */
export async function callerFromToken(authorization: string | undefined): Promise<Caller> {
  if (!authorization) throw unauthorized('缺少访问凭证');
  const identity = await readAccessToken(withoutScheme(authorization));
  if (!identity) throw unauthorized('登录凭证已失效，请重新登录');
  if (identity.schoolId !== currentSchool().id) throw unauthorized('访问凭证不属于这所学校');
  return identity.caller;
}

/** Reads the token, which needs no database. */
export async function identify(
  { headers: { authorization } }: FastifyRequest,
  { access }: CallDefinition,
): Promise<Caller | null> {
  // A public call works without a token, so a stale one must not shut it, and a login's token goes
  // unchecked there. Only a guest's identity is passed on.
  if (access === 'public') {
    const identity = authorization ? await readAccessToken(withoutScheme(authorization)) : null;
    const isOurs = identity?.schoolId === currentSchool().id;
    return isOurs && identity.caller.userId === null ? identity.caller : null;
  }

  const caller = await callerFromToken(authorization);
  if (access !== 'guest' && caller.userId === null) {
    throw unauthorized('请先登录', { reason: 'login-required' });
  }
  return caller;
}

/** Checks the caller against the school's records, and adds a staff member's permissions. */
export async function admit(
  caller: Caller | null,
  { access, feature }: CallDefinition,
  platform: Platform,
  gatekeepers: Gatekeepers,
): Promise<Caller | StaffMember | null> {
  if (feature && !(await gatekeepers.isFeatureOn(feature, platform))) {
    throw forbidden('学校未开通此功能', { reason: 'feature-off' });
  }
  if (caller === null || caller.userId === null) return caller;

  await gatekeepers.checkLogin(caller);
  if (access === 'public' || access === 'guest' || access === 'learner') return caller;

  const permissions = await gatekeepers.permissionsOf(caller.userId);
  if (!permissions) throw forbidden('此账号不是学校的员工', { reason: 'not-staff' });
  if (access !== 'staff' && !permissions.has(access)) {
    throw forbidden(`没有“${PERMISSIONS[access]}”权限，请联系校长开通`);
  }
  return { ...caller, permissions };
}

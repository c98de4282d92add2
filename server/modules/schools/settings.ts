import type { TenantInfo } from '@contract/schools';
import { currentSchool, db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { schoolSettings } from './tables';

export type SchoolSettings = Omit<typeof schoolSettings.$inferSelect, 'schoolId'>;

export async function createSettings(): Promise<void> {
  await db().insert(schoolSettings).values({});
}

export async function readSchoolSettings(): Promise<SchoolSettings> {
  return onlyRow(await db().select().from(schoolSettings));
}

export async function updateSchoolSettings(changes: Partial<SchoolSettings>): Promise<void> {
  await db().update(schoolSettings).set(changes);
}

export async function readTenantInfo(): Promise<TenantInfo> {
  const school = currentSchool();
  const { logoId } = await readSchoolSettings();
  return { ...school, logUrl: logoId && `/api/Res/imageFile/${logoId}?tenantId=${school.id}` };
}

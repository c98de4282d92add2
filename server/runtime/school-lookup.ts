import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import { id } from '@contract/common';
import { installationDb } from './context';
import { schoolDomains, schools, type School } from './tables';

const LOCALHOST_SUFFIX = '.localhost';

/** Real schools come first, oldest first, so the demo is never the default beside one. */
export function listSchools(condition?: SQL): Promise<School[]> {
  return installationDb()
    .select()
    .from(schools)
    .where(and(eq(schools.isReady, true), condition))
    .orderBy(asc(schools.isDemo), asc(schools.createdAt), asc(schools.id));
}

export async function findSchool(idOrSlug: string): Promise<School | undefined> {
  const column = id.safeParse(idOrSlug).success ? schools.id : schools.slug;
  const [school] = await listSchools(eq(column, idOrSlug.toLowerCase()));
  return school;
}

/** The school bound to a host name, else the default school. `SLUG.localhost` needs no binding. */
export async function findSchoolByHost(host: string): Promise<School | undefined> {
  const name = host.toLowerCase();
  if (name.endsWith(LOCALHOST_SUFFIX)) return findSchool(name.slice(0, -LOCALHOST_SUFFIX.length));

  const boundId = installationDb()
    .select({ id: schoolDomains.schoolId })
    .from(schoolDomains)
    .where(eq(schoolDomains.host, name));
  const [bound] = await listSchools(inArray(schools.id, boundId));
  return bound ?? findDefaultSchool();
}

export async function findDefaultSchool(): Promise<School | undefined> {
  const [school] = await listSchools();
  return school;
}

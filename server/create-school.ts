import { and, eq } from 'drizzle-orm';
import { modules } from './modules';
import { createAccount } from './modules/accounts';
import { DEMO_SCHOOL } from './modules/demo';
import { appointOwner } from './modules/staff';
import { currentRuntime, installationDb, now, transaction, withSchool } from './runtime/context';
import { newId } from './runtime/database/columns';
import { onlyRow } from './runtime/database/queries';
import { OperatorError } from './runtime/errors';
import { drainJobs } from './runtime/jobs/worker';
import { jobsOf } from './runtime/module';
import { findSchool } from './runtime/school-lookup';
import { schools, type School } from './runtime/tables';

type SchoolDraft = Pick<School, 'slug' | 'name' | 'isDemo'>;

/** The school stays hidden until `fill` ends, and one left unfinished by a crash is begun again. */
async function buildSchool(draft: SchoolDraft, fill: () => Promise<void>): Promise<School> {
  await installationDb()
    .delete(schools)
    .where(and(eq(schools.slug, draft.slug), eq(schools.isReady, false)));
  const school = onlyRow(
    await installationDb()
      .insert(schools)
      .values({ ...draft, id: newId(), createdAt: now() })
      .returning(),
  );

  await withSchool(school, async () => {
    await transaction(async () => {
      for (const module of modules) await module.setUpSchool?.();
    });
    await fill();
  });
  await installationDb().update(schools).set({ isReady: true }).where(eq(schools.id, school.id));
  return { ...school, isReady: true };
}

export interface NewSchool {
  slug: string;
  name: string;
  owner: { phone: string; passwordHash?: string };
}

export function createSchool({ slug, name, owner }: NewSchool): Promise<School> {
  return currentRuntime().database.exclusively(`school:${slug}`, async () => {
    if (slug === DEMO_SCHOOL.slug) throw new OperatorError('The slug "demo" is kept for the demo.');
    if (await findSchool(slug)) throw new OperatorError(`The school "${slug}" already exists.`);
    return buildSchool({ slug, name, isDemo: false }, () =>
      transaction(async () => {
        const account = await createAccount({ ...owner, name: '校长' });
        await appointOwner(account.id);
      }),
    );
  });
}

/** Creates the demo school unless it exists. */
export function ensureDemoSchool(): Promise<School> {
  return currentRuntime().database.exclusively(`school:${DEMO_SCHOOL.slug}`, async () => {
    const existing = await findSchool(DEMO_SCHOOL.slug);
    if (existing) return existing;
    return buildSchool({ ...DEMO_SCHOOL, isDemo: true }, async () => {
      for (const module of modules) await module.seedDemo?.();
      await drainJobs(jobsOf(modules));
    });
  });
}

import { withSchool } from '@server/runtime/context';
import { errorMessage } from '@server/runtime/errors';
import { listSchools } from '@server/runtime/school-lookup';
import { failed, type Check, type Examination, type Verdict } from './finding';
import { INSTALLATION_CHECKS } from './installation-checks';
import { SCHOOL_CHECKS } from './school-checks';

type Finding = Verdict & { area: string };

async function runChecks(
  checks: Record<string, Check>,
  examination: Examination,
  prefix = '',
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, check] of Object.entries(checks)) {
    const verdicts = await check(examination).catch((error: unknown) => [
      failed(errorMessage(error)),
    ]);
    findings.push(...verdicts.map((verdict) => ({ area: prefix + name, ...verdict })));
  }
  return findings;
}

/** Checks the installation, and then each real school. One check's failure stops no other. */
export async function examine(examination: Examination): Promise<Finding[]> {
  const findings = await runChecks(INSTALLATION_CHECKS, examination);
  for (const school of (await listSchools()).filter(({ isDemo }) => !isDemo)) {
    findings.push(
      ...(await withSchool(school, () => runChecks(SCHOOL_CHECKS, examination, `${school.slug} `))),
    );
  }
  return findings;
}

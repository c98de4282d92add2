import { domainToASCII } from 'node:url';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { currentSchool, installationDb, now } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { schoolDomains } from '@server/runtime/tables';
import { defineCommand, inSchool } from '../command';

const HOST_HINT = 'give a host name alone, such as school.example.com';

const host = z
  .string()
  .regex(/^[^/:\s]+$/, HOST_HINT)
  .transform((name) => domainToASCII(name))
  .pipe(z.hostname(HOST_HINT));

export const bindDomainCommand = defineCommand({
  name: 'domain bind',
  description: 'serve a school at a host name',
  configure: (parser) =>
    parser.argument('<host>', 'the host name').requiredOption('--school <slug>', 'the school'),
  input: z.object({ host, school: z.string() }),
  run: ({ host, school }) =>
    inSchool(school, async () => {
      const schoolId = currentSchool().id;
      const [bound] = await installationDb()
        .insert(schoolDomains)
        .values({ host, schoolId, createdAt: now() })
        .onConflictDoUpdate({ target: schoolDomains.host, set: { host } })
        .returning();
      if (bound?.schoolId !== schoolId) {
        throw new OperatorError(`${host} belongs to another school. Unbind it first.`);
      }
      return { host, school };
    }),
  describe: ({ host, school }) => `${host} now serves ${school}.`,
});

export const unbindDomainCommand = defineCommand({
  name: 'domain unbind',
  description: 'stop serving a school at a host name',
  configure: (parser) => parser.argument('<host>', 'the host name'),
  input: z.object({ host }),
  async run({ host }) {
    const removed = await installationDb()
      .delete(schoolDomains)
      .where(eq(schoolDomains.host, host))
      .returning();
    if (removed.length === 0) throw new OperatorError(`${host} is not bound to a school.`);
    return { host };
  },
  describe: ({ host }) => `${host} is no longer bound.`,
});

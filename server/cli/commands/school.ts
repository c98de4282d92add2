import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { phone, requiredText } from '@contract/common';
import { createSchool } from '@server/create-school';
import { hashPassword } from '@server/modules/accounts';
import { installationDb } from '@server/runtime/context';
import { listSchools } from '@server/runtime/school-lookup';
import { schoolDomains } from '@server/runtime/tables';
import { defineCommand } from '../command';

/** A slug is also a host name's label, as in SLUG.localhost. */
const slug = z
  .string()
  .regex(
    /^[a-z\d]([a-z\d-]{0,30}[a-z\d])?$/,
    'use up to 32 lower-case letters, digits and hyphens',
  );

export const createSchoolCommand = defineCommand({
  name: 'school create',
  description: 'create a school and its owner; the password is ADMIN_PASSWORD, or generated',
  configure: (parser) =>
    parser
      .argument('<slug>', 'the school’s short name in addresses')
      .requiredOption('--name <name>', 'the name that learners see')
      .requiredOption('--admin-phone <phone>', 'the owner’s mobile number'),
  input: z.object({
    slug,
    name: requiredText(40),
    adminPhone: phone,
    ADMIN_PASSWORD: z
      .string()
      .min(8, 'use at least 8 characters')
      .max(128, 'use at most 128 characters')
      .nullable()
      .prefault(() => process.env.ADMIN_PASSWORD || null),
  }),
  async run({ slug, name, adminPhone, ADMIN_PASSWORD: chosenPassword }) {
    const password = chosenPassword ?? randomBytes(12).toString('base64url');
    const owner = { phone: adminPhone, passwordHash: await hashPassword(password) };
    const { id } = await createSchool({ slug, name, owner });
    return { id, slug, name, adminPhone, password: chosenPassword ? undefined : password };
  },
  describe: ({ slug, name, adminPhone, password }) =>
    [
      `Created ${name}, at /wxw/?school=${slug}`,
      `The owner logs in at /console/?school=${slug} as ${adminPhone}`,
      ...(password ? [`Password, shown only now: ${password}`] : []),
    ].join('\n'),
});

export const listSchoolsCommand = defineCommand({
  name: 'school list',
  description: 'list the schools, the default one first',
  configure: (parser) => parser,
  input: z.object({}),
  async run() {
    const domains = await installationDb().select().from(schoolDomains);
    return (await listSchools()).map(({ id, slug, name }) => ({
      id,
      slug,
      name,
      domains: domains.filter(({ schoolId }) => schoolId === id).map(({ host }) => host),
    }));
  },
  describe: (schools) =>
    schools.map(({ slug, name, domains }) => [slug, name, ...domains].join('\t')).join('\n') ||
    'There is no school yet.',
});

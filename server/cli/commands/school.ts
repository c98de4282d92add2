import { z } from 'zod';
import { phone, requiredText } from '@contract/common';
import { createSchool } from '@server/create-school';
import { installationDb } from '@server/runtime/context';
import { listSchools } from '@server/runtime/school-lookup';
import { schoolDomains } from '@server/runtime/tables';
import { defineCommand } from '../command';
import { chosenPassword, newPassword, showOnce } from '../new-password';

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
    ADMIN_PASSWORD: chosenPassword,
  }),
  async run({ slug, name, adminPhone, ADMIN_PASSWORD }) {
    const { passwordHash, password } = await newPassword(ADMIN_PASSWORD);
    const owner = { phone: adminPhone, passwordHash };
    const { id } = await createSchool({ slug, name, owner });
    return { id, slug, name, adminPhone, password };
  },
  describe: ({ slug, name, adminPhone, password }) =>
    [
      `Created ${name}, at /wxw/?school=${slug}`,
      `The owner logs in at /console/?school=${slug} as ${adminPhone}`,
      ...showOnce(password),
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

import { TENANT_ROLE } from '../context';
import { errorCode, OperatorError } from '../errors';
import { APPEND_ONLY_TABLES, GLOBAL_TABLES } from '../tables';
import type { Connection } from './database';

const INSUFFICIENT_PRIVILEGE = '42501';

/** The setting reads as empty, not null, on a connection that has set it before. */
const CURRENT_SCHOOL = `nullif(current_setting('app.school_id', true), '')::uuid`;

/** Roles belong to the whole cluster, so another database may be creating this one right now. */
const CREATE_ROLE = `
  do $$ begin
    begin
      if not exists (select from pg_roles where rolname = '${TENANT_ROLE}') then
        create role ${TENANT_ROLE} nologin;
      end if;
    exception when duplicate_object or unique_violation then null;
    end;
    begin
      if not pg_has_role(current_user, '${TENANT_ROLE}',
        case when current_setting('server_version_num')::int >= 160000 then 'set' else 'member' end)
      then
        execute format('grant ${TENANT_ROLE} to %I', current_user);
      end if;
    exception when unique_violation then null;
    end;
  end $$`;

/** A school may read and rename itself. Not forced: the installation has to look schools up. */
const SECURE_SCHOOLS = `
  grant usage on schema public to ${TENANT_ROLE};
  alter table schools enable row level security;
  drop policy if exists own_school on schools;
  create policy own_school on schools using (id = ${CURRENT_SCHOOL});
  grant select, update (name, time_zone) on schools to ${TENANT_ROLE};
  alter table school_domains enable row level security;
  drop policy if exists own_school on school_domains;
  create policy own_school on school_domains using (school_id = ${CURRENT_SCHOOL});
  grant select on school_domains to ${TENANT_ROLE}`;

const rightsOn = (table: string): string =>
  APPEND_ONLY_TABLES.includes(table) ? 'select, insert' : 'select, insert, update, delete';

const secureTable = (table: string): string => `
  alter table "${table}" enable row level security, force row level security;
  drop policy if exists own_school on "${table}";
  create policy own_school on "${table}" using (school_id = ${CURRENT_SCHOOL});
  grant ${rightsOn(table)} on "${table}" to ${TENANT_ROLE}`;

async function createTenantRole(connection: Connection): Promise<void> {
  try {
    await connection.query(CREATE_ROLE);
  } catch (error) {
    if (errorCode(error) !== INSUFFICIENT_PRIVILEGE) throw error;
    throw new OperatorError(
      `The database user needs the role ${TENANT_ROLE}. As an administrator, run: ` +
        `CREATE ROLE ${TENANT_ROLE} NOLOGIN; GRANT ${TENANT_ROLE} TO <that user>;`,
    );
  }
}

/** Lets a migration see every school's rows, until `secureTables` in the same transaction. */
export async function unforceTables(connection: Connection): Promise<void> {
  const { rows } = await connection.query<{ name: string }>(
    `select relname as name from pg_class
     where relnamespace = 'public'::regnamespace and relforcerowsecurity`,
  );
  for (const { name } of rows)
    await connection.query(`alter table "${name}" no force row level security`);
}

/** Puts every new table under row-level security, so that no migration can forget to. */
export async function secureTables(connection: Connection): Promise<void> {
  await createTenantRole(connection);
  await connection.query(SECURE_SCHOOLS);
  const { rows } = await connection.query<{ name: string }>(
    `select relname as name from pg_class
     where relnamespace = 'public'::regnamespace and relkind = 'r'
       and not relforcerowsecurity and relname <> all ($1::text[])`,
    [GLOBAL_TABLES],
  );
  for (const { name } of rows) await connection.query(secureTable(name));
}

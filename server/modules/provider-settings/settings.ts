import { eq, sql, type SQL } from 'drizzle-orm';
import {
  PROVIDERS,
  schemaOfFields,
  type Provider,
  type SettingsInput,
  type SettingsOf,
} from '@contract/providers';
import { currentRuntime, currentSchool, db, now } from '@server/runtime/context';
import { forbidden, unavailable } from '@server/runtime/errors';
import { providerSettings } from './tables';

export interface StoredSettings<Name extends Provider> {
  settings: SettingsOf<Name>;
  version: number;
  updatedAt: Date;
}

/** A key for each school and provider, so that a row copied elsewhere cannot be read. */
const keyPurpose = (provider: Provider): string => `provider:${currentSchool().id}:${provider}`;

const isRowOf = (provider: Provider): SQL => eq(providerSettings.provider, provider);

function parseSettings<Name extends Provider>(provider: Name, input: unknown): SettingsOf<Name> {
  return schemaOfFields(PROVIDERS[provider].fields).parse(input) as SettingsOf<Name>;
}

export function assertMayHaveProvider(provider: Provider): void {
  if (!currentSchool().isDemo) return;
  throw forbidden(`演示学校的密码是公开的，不能配置“${PROVIDERS[provider].title}”`);
}

export async function saveProviderSettings<Name extends Provider>(
  provider: Name,
  settings: SettingsInput<Name>,
): Promise<void> {
  assertMayHaveProvider(provider);
  const text = JSON.stringify(parseSettings(provider, settings));
  const encryptedSettings = currentRuntime().secrets.encrypt(keyPurpose(provider), text);
  const changes = { encryptedSettings, updatedAt: now() };
  await db()
    .insert(providerSettings)
    .values({ provider, ...changes })
    .onConflictDoUpdate({
      target: [providerSettings.schoolId, providerSettings.provider],
      set: { ...changes, version: sql`${providerSettings.version} + 1` },
    });
}

export async function findProviderSettings<Name extends Provider>(
  provider: Name,
): Promise<StoredSettings<Name> | undefined> {
  const [row] = await db().select().from(providerSettings).where(isRowOf(provider));
  if (!row) return undefined;
  const text = currentRuntime().secrets.decrypt(keyPurpose(provider), row.encryptedSettings);
  const { version, updatedAt } = row;
  return { settings: parseSettings(provider, JSON.parse(text)), version, updatedAt };
}

/** For a provider's client alone: the answer holds secrets, and no call may pass it on. */
export async function requireProviderSettings<Name extends Provider>(
  provider: Name,
): Promise<SettingsOf<Name>> {
  const stored = await findProviderSettings(provider);
  if (stored) return stored.settings;
  const message = `学校还没有配置“${PROVIDERS[provider].title}”，请联系学校`;
  throw unavailable(message, { reason: 'provider-missing' });
}

export async function isProviderSetUp(provider: Provider): Promise<boolean> {
  return (await db().$count(providerSettings, isRowOf(provider))) > 0;
}

export async function forgetProviderSettings(provider: Provider): Promise<void> {
  await db().delete(providerSettings).where(isRowOf(provider));
}

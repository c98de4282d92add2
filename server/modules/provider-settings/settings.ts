import { eq } from 'drizzle-orm';
import { currentRuntime, currentSchool, db, now } from '@server/runtime/context';
import { forbidden, unavailable } from '@server/runtime/errors';
import { PROVIDERS, type Provider, type SettingsInput, type SettingsOf } from './providers';
import { providerSettings } from './tables';

/** A key for each school and provider, so that a row copied elsewhere cannot be read. */
const keyPurpose = (provider: Provider): string => `provider:${currentSchool().id}:${provider}`;

export async function saveProviderSettings<Name extends Provider>(
  provider: Name,
  settings: SettingsInput<Name>,
): Promise<void> {
  const { title, schema } = PROVIDERS[provider];
  if (currentSchool().isDemo) throw forbidden(`演示学校的密码是公开的，不能配置“${title}”`);

  const text = JSON.stringify(schema.parse(settings));
  const encryptedSettings = currentRuntime().secrets.encrypt(keyPurpose(provider), text);
  const changes = { encryptedSettings, updatedAt: now() };
  await db()
    .insert(providerSettings)
    .values({ provider, ...changes })
    .onConflictDoUpdate({
      target: [providerSettings.schoolId, providerSettings.provider],
      set: changes,
    });
}

/** For a provider's client alone: the answer holds secrets, and no call may pass it on. */
export async function requireProviderSettings<Name extends Provider>(
  provider: Name,
): Promise<SettingsOf<Name>> {
  const { title, schema } = PROVIDERS[provider];
  const [row] = await db()
    .select()
    .from(providerSettings)
    .where(eq(providerSettings.provider, provider));
  if (!row) {
    throw unavailable(`学校还没有配置“${title}”，请联系学校`, { reason: 'provider-missing' });
  }
  const text = currentRuntime().secrets.decrypt(keyPurpose(provider), row.encryptedSettings);
  return schema.parse(JSON.parse(text));
}

export async function isProviderSetUp(provider: Provider): Promise<boolean> {
  return (await db().$count(providerSettings, eq(providerSettings.provider, provider))) > 0;
}

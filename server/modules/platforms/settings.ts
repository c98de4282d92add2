import type { PlatformProvider } from '@contract/platform-providers';
import type { SettingsOf } from '@contract/providers';
import { requireProviderSettings } from '@server/modules/provider-settings';
import { transaction } from '@server/runtime/context';

export function settingsOf<Name extends PlatformProvider>(
  provider: Name,
): Promise<SettingsOf<Name>> {
  return transaction(() => requireProviderSettings(provider));
}

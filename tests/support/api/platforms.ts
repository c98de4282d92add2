import { saveProviderSettings } from '@server/modules/provider-settings';
import { PLATFORM_ACCOUNTS, startPlatforms } from '../stand-ins/platforms';
import { setUpServer } from '.';

/**
 * `setUpServer` with the platforms' stand-ins behind it. Once the file has started, the result
 * also holds `wechat`, `douyin` and `wecom`. `environment` and `options` are `setUpServer`'s.
 */
export function setUpServerWithPlatforms(environment = {}, options = {}) {
  const platforms = { createSchool };
  platforms.server = setUpServer(async () => {
    Object.assign(platforms, await startPlatforms());
    const given = typeof environment === 'function' ? await environment() : environment;
    return { ...platforms.settings, ...given };
  }, options);
  beforeEach(() => platforms.reset());
  afterAll(() => platforms.close());

  /** A school that has set up every platform. `changes` is keyed by provider. */
  async function createSchool(changes = {}) {
    const school = await platforms.server.createSchool();
    for (const [provider, account] of Object.entries(PLATFORM_ACCOUNTS)) {
      await school.run(() => saveProviderSettings(provider, { ...account, ...changes[provider] }));
    }
    return school;
  }

  return platforms;
}

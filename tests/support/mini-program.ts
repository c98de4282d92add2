import { outputOf } from '../../scripts/build/index';
import { launch } from '../mini-host';
import type { Site } from './product';
import { loginOf, storageOf, type Visitor } from './product/device-login';

export const MINI_PROGRAMS = ['weapp', 'tt'] as const;
export type MiniProgramName = (typeof MINI_PROGRAMS)[number];
export type MiniProgram = ReturnType<typeof launch>;

type Options = Visitor & Pick<NonNullable<Parameters<typeof launch>[1]>, 'handlers'>;

/**
 * Installs a compiled mini-program on a new phone, pointed at a site the way a school does it: by
 * replacing server.config.js. Its first `open` starts it. Call `close` afterwards.
 */
export async function launchMiniProgram(name: MiniProgramName, site: Site, options: Options = {}) {
  const { origin, school = '' } = site;
  return launch(outputOf(name), {
    origin,
    files: { 'server.config.js': `module.exports = ${JSON.stringify({ origin, school })};` },
    storage: storageOf(site, await loginOf(site, options)),
    handlers: options.handlers,
  });
}

import {
  launchMiniProgram,
  type MiniProgram,
  type MiniProgramName,
} from '@tests/support/mini-program';
import { sharedServer } from '@tests/support/product/shared-server';
import { pageOf, sweep, visitorOf } from './tour';

const MOST_SET_DATA_BYTES = 64_000;
const TOO_MANY_NODES = 1000;

/** A mini-program looks for such an address among its own files, and shows nothing. */
const serverlessSources = (app: MiniProgram) =>
  app
    .nodes()
    .flatMap(({ attributes }) => [attributes.src, attributes.poster])
    .filter((source) => source?.startsWith('/api/'));

/** Cold-starts on each page, so that none can lean on code that another page has loaded. */
export function sweepMiniProgram(name: MiniProgramName) {
  sweep(name, async (stop) => {
    const app = await launchMiniProgram(name, sharedServer, await visitorOf(stop));
    try {
      await app.open(pageOf(stop), stop.query);
      // H5 draws the title itself; here it is in the native bar.
      if (!app.title().includes(stop.expect)) await app.waitFor(stop.expect);

      const { errors, failedCalls } = app;
      expect({ errors, failedCalls, serverlessSources: serverlessSources(app) }).toEqual({
        errors: [],
        failedCalls: [],
        serverlessSources: [],
      });
      expect(Math.max(...app.setDataBytes)).toBeLessThanOrEqual(MOST_SET_DATA_BYTES);
      expect(app.nodes().length).toBeLessThan(TOO_MANY_NODES);
    } finally {
      app.close();
    }
  });
}

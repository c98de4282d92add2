import { findRoute } from '@app/lib/routes';
import type { TourStop } from '@contract/demo';
import { sharedLogin, sharedServer } from '@tests/support/product/shared-server';
import { picks } from './areas';

const words = process.env.SWEEP_ONLY?.split(' ').filter(Boolean) ?? [];
const isPicked = (route: string) => words.length === 0 || words.some((word) => picks(word, route));

/** The pages that src/app.config.ts declares for a target. */
function pagesOf(target: string): string[] {
  process.env.TARO_ENV = target;
  Object.assign(globalThis, { defineAppConfig: (config: object) => config });
  const { pages, subPackages } = jest.requireActual('@app/app.config').default;
  const inPackages = subPackages.flatMap((subPackage: { root: string; pages: string[] }) =>
    subPackage.pages.map((page) => `${subPackage.root}/${page}`),
  );
  return [...pages, ...inPackages].map((page) => `/${page}`);
}

/** The page that a stop opens, since its route may be an H5 alias such as /argement. */
export const pageOf = ({ route }: TourStop) => findRoute(route)?.path ?? route;

export const visitorOf = async ({ account }: TourStop) => ({
  account: account && (await sharedLogin(account)),
});

/** Declares a target's tests: that the tour reaches all its pages, and a visit to each stop. */
export function sweep(
  target: string,
  visit: (stop: TourStop, earlierVisits: number) => Promise<void>,
) {
  const pages = pagesOf(target).filter(isPicked);
  // Every stop is opened on H5, so a stop that leads nowhere fails there.
  const stops = sharedServer.tour.filter((stop) =>
    target === 'h5' ? isPicked(pageOf(stop)) : pages.includes(pageOf(stop)),
  );

  test('the tour stops at every page', () => {
    if (pages.length === 0) throw new Error(`No page of ${target} matches "${words.join(' ')}".`);
    const visited = stops.map(pageOf);
    expect(pages.filter((page) => !visited.includes(page))).toEqual([]);
  });

  for (const stop of stops) {
    const earlierVisits = stops
      .slice(0, stops.indexOf(stop))
      .filter((other) => other.route === stop.route);
    test(`${stop.route} shows ${stop.expect} to ${stop.account ?? 'a guest'}`, () =>
      visit(stop, earlierVisits.length));
  }
}

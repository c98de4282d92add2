import { currentSchool } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';

/** Gathers the tours from the features' own stops. */
export function demoModuleFor(features: readonly Module[]): Module {
  async function gather<Stop>(
    stopsOf: (feature: Module) => Promise<Stop[]> | undefined,
  ): Promise<Stop[]> {
    if (!currentSchool().isDemo) throw notFound('只有演示学校提供导览');
    const stops: Stop[] = [];
    for (const feature of features) stops.push(...((await stopsOf(feature)) ?? []));
    return stops;
  }

  return {
    routes: [
      route('GET /api/demo/tour', () => gather((feature) => feature.tour?.())),
      route('GET /api/demo/console-tour', async () => [
        ...(await gather((feature) => feature.consoleTour?.())),
        { path: '/tour', expect: '课程详情' },
      ]),
    ],
  };
}

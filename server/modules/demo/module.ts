import type { TourStop } from '@contract/demo';
import { currentSchool } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';

/** Gathers the tour from the features' own stops. */
export function demoModuleFor(features: readonly Module[]): Module {
  const tour = route('GET /api/demo/tour', async () => {
    if (!currentSchool().isDemo) throw notFound('只有演示学校提供导览');
    const stops: TourStop[] = [];
    for (const feature of features) stops.push(...((await feature.tour?.()) ?? []));
    return stops;
  });
  return { routes: [tour] };
}

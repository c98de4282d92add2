import { registerAccessFollower } from '@server/modules/entitlements';
import { registerSaleRules } from '@server/modules/orders';
import { registerLessonPass } from '@server/modules/player';
import { products, registerProductKind, registerProgressReader } from '@server/modules/products';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { campKind, loadObjections, readCampProgress } from './kind';
import { followEnrolment } from './places';
import { routes } from './routes';
import { staffRoutes } from './staff-routes';
import { holdsCampPass } from './studying';
import { campPlaces, campTerms } from './tables';

registerProductKind('camp', campKind);
registerProgressReader('camp', readCampProgress);
registerSaleRules('camp', { loadObjections });
registerAccessFollower(followEnrolment);
registerLessonPass(holdsCampPass);

const places = personRows(campPlaces, 'userId', {
  label: '训练营',
  export: {
    训练营: lookUp(campPlaces.campId, products, products.title),
    期次: lookUp(campPlaces.termId, campTerms, campTerms.name),
  },
  onClose: 'delete',
  onMerge: 'move',
  onClash: {
    says: '留在保留账号的那一期',
    combine: (kept, absorbed) => ({ isTaken: kept.isTaken || absorbed.isTaken }),
  },
});

export const campsModule: Module = {
  routes: [...routes, ...staffRoutes],
  personalData: { rows: [places] },
  seedDemo,
  tour,
  consoleTour,
};

import type { Call } from '@contract/index';

export const PROGRAMME = 'GET /api/consumer-uc/PromotersApp/GetPromotersSettingInfo';
export const STANDING = 'GET /api/consumer-uc/PromotersApp/DetermineWhetherApplicationSubmitted';
export const OBJECTION = 'GET /api/consumer-uc/PromotersApp/DetermineWhetherBecomepromoter';
export const IS_NEWS = 'GET /api/consumer-uc/PromotersApp/DetermineWhetherShowSucPage';

export const SHOWING_STANDING: Call[] = [STANDING, IS_NEWS];

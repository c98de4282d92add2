export { demoVacancyIds } from './demo';
export { isOpen, pageOfOffers, selectOffers } from './reading';
export { vacancies } from './tables';

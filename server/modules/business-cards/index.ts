export { hasBusinessCard } from './reading';
export { businessCards } from './tables';

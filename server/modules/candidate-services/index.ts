export { candidateServices } from './tables';

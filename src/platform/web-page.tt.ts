export { WebPage } from './web-page-mini';

export { Swiper } from './web/swiper';

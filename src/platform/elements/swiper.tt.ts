export { Swiper } from './mini/swiper';

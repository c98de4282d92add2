export { Windowed } from './web/windowed';

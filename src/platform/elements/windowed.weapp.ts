export { Windowed } from './mini/windowed';

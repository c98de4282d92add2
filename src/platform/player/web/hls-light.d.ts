/** The light build in ES5, which old phones can parse. It ships no types of its own. */
declare module 'hls.js/dist/hls.light.min.js' {
  export { default } from 'hls.js';
}

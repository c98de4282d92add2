export { buildProject } from './project';
export { readRelease } from './release';

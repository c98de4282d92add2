export { importCourse, type ImportResult } from './import-course';

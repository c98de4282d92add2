export { showForm, submitForm } from './forms';
export { forms } from './tables';

export { publishAgreement } from './versions';

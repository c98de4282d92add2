export { currentAgreement, publishAgreement } from './versions';

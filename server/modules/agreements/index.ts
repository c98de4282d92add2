export { areAgreementsReviewed, currentAgreement, publishAgreement } from './versions';

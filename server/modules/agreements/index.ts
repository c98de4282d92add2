export {
  agreementChanged,
  areAgreementsReviewed,
  currentAgreement,
  publishAgreement,
  readAgreement,
} from './versions';

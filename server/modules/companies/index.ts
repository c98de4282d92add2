export { demoCompany } from './demo';
export {
  companyPresenter,
  findOwnCompany,
  isApproved,
  readApprovedCompany,
  recruitAs,
} from './reading';
export { companies, type StoredCompany } from './tables';
export {
  awaitingAgain,
  decide,
  isChanged,
  vettingColumns,
  waitingFirst,
  type Decision,
} from './vetting';

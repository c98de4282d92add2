export {
  accountRegistered,
  createAccount,
  findAccountByPhone,
  findOtherAccountId,
  placeholderName,
  readAccount,
  readOpenAccount,
  readPublicName,
  renameAccount,
  setAppearance,
  studentNumberOf,
  type Account,
} from './accounts';
export { registerStaffCheck } from './console-logins';
export { demoAccount, isPublicDemoPhone } from './demo';
export { freezeAccount, unfreezeAccount } from './freezing';
export {
  checkLogin,
  findGoodLogins,
  listAppLogins,
  loginStartedAt,
  startLogin,
  type NewLogin,
} from './logins';
export { matchesKeyword } from './matching';
export { changeOwnPassword, setPassword } from './password-changes';
export { hashPassword } from './passwords';
export { assertPhoneReplaceable, replacePhone } from './phone-changes';
export { accounts } from './tables';
export { guestFor, guestName } from './guests';
export { deliverLogin } from './login-delivery';
export { CLOSED_ACCOUNT_NAME, holdAccount, isOpenAccount, seizeAccounts } from './closing';
export { isPersonalised, setPersonalised } from './personalisation';
export { admitDownload, signDownload, type SignedDownload } from './downloads';
export { registerCartCounter } from './user-info';
export { maskName } from './mask-name';
export { publicNameHolds } from './name-search';
export { authorColumns, personColumns, publicName, publicNameSql } from './public-names';

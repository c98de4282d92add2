export {
  accountRegistered,
  createAccount,
  findAccountByPhone,
  placeholderName,
  readAccount,
  renameAccount,
  studentNumberOf,
  type Account,
} from './accounts';
export { demoAccount, isPublicDemoPhone } from './demo';
export { freezeAccount, unfreezeAccount } from './freezing';
export { checkLogin, listAppLogins, startLogin } from './logins';
export { matchesKeyword } from './matching';
export { changeOwnPassword, setPassword } from './password-changes';
export { hashPassword } from './passwords';
export { accounts } from './tables';
export { guestFor } from './guests';

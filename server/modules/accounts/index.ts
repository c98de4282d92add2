export {
  accountRegistered,
  createAccount,
  findAccountByPhone,
  readAccount,
  type Account,
} from './accounts';
export { demoAccount } from './demo';
export { freezeAccount, unfreezeAccount } from './freezing';
export { checkLogin, startLogin } from './logins';
export { matchesKeyword } from './matching';
export { changeOwnPassword, setPassword } from './password-changes';
export { hashPassword } from './passwords';
export { accounts } from './tables';

export { redeemSmsCode } from './sms-codes';
